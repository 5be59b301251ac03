// Eureka notation, as forums write chains: `(6=5)r3c1 - (5)r3c7 = (5-1)r8c7 = (1)r8c1 => r3c1<>1`.
import {
  type Cell,
  cellName,
  columnOf,
  digitBit,
  digitsOf,
  HOUSES,
  housesOf,
  regionOf,
  rowOf,
} from '@deduce/core/sudoku';
import type { Step } from '../../step.ts';
import type { Chain, StrongLink } from './link.ts';

/** Cells of one house: `r1c25`, `r34c7`, or by their places in a region, `b2p159`. */
function placeText(cells: readonly Cell[]): string {
  const [rows, columns] = [rowOf, columnOf].map((lineOf) => [...new Set(cells.map((cell) => lineOf(cell) + 1))]);
  if (rows.length === 1 || columns.length === 1) return `r${rows.join('')}c${columns.join('')}`;
  const region = HOUSES[housesOf(cells[0])[2]];
  return `b${regionOf(cells[0]) + 1}p${cells.map((cell) => region.indexOf(cell) + 1).join('')}`;
}

function linkText({ from, to, house, set, taken }: StrongLink): string {
  if (house !== undefined) return [from, to].map(({ digit, cells }) => `(${digit})${placeText(cells)}`).join(' = ');
  if (set === undefined) return `(${from.digit}=${to.digit})${placeText(from.cells)}`;
  // The digits that carry the chain on are written last.
  const onward = taken ?? digitBit(to.digit);
  const held = [set.digits & ~digitBit(from.digit) & ~onward, onward].flatMap(digitsOf).join('');
  const locked = `(${from.digit}=${held})${placeText(set.cells)}`;
  return taken === undefined ? locked : `${locked} - (${digitsOf(taken).join('')}=${to.digit})${placeText(to.cells)}`;
}

function moveText({ place, remove }: Pick<Step, 'place' | 'remove'>): string {
  if (place.length > 0) return place.map(({ cell, digit }) => `${cellName(cell)}=${digit}`).join(', ');
  const cells = [...new Set(remove.map(({ cell }) => cell))];
  const digitsIn = (cell: Cell): number[] => remove.filter((each) => each.cell === cell).map(({ digit }) => digit);
  return cells.map((cell) => `${cellName(cell)}<>${digitsIn(cell).join('')}`).join(', ');
}

/** A chain and its move in Eureka notation. */
export function eureka({ links, isLoop }: Chain, move: Pick<Step, 'place' | 'remove'>): string {
  const chain = links
    .map(linkText)
    .join(' - ')
    // A weak link within a cell names the cell once.
    .replace(/\((\d)\)(r\dc\d) - \((\d)\)\2\b/gu, '($1-$3)$2');
  return `${chain}${isLoop ? ' - loop' : ''} => ${moveText(move)}`;
}
