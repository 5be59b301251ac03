// Eureka notation, as forums write chains: `(6=5)r3c1 - (5)r3c7 = (5-1)r8c7 = (1)r8c1 => r3c1<>1`.
import { type Cell, digitBit, digitsOf, HOUSES, housesOf, regionOf, type Square, symbolOf } from '@deduce/core/sudoku';
import { CLASSIC_PHRASES, type Phrases } from '../../words/phrases.ts';
import type { Step } from '../step.ts';
import type { Chain, StrongLink } from './link.ts';

/** Cells of one house: `r1c25`, `r34c7`, or by their places in a region, `b2p159`. */
function placeText(cells: readonly Cell[], { rowOf, columnOf }: Square): string {
  const [rows, columns] = [rowOf, columnOf].map((lineOf) => [...new Set(cells.map((cell) => lineOf(cell) + 1))]);
  if (rows.length === 1 || columns.length === 1) return `r${rows.join('')}c${columns.join('')}`;
  const region = HOUSES[housesOf(cells[0])[2]];
  return `b${regionOf(cells[0]) + 1}p${cells.map((cell) => region.indexOf(cell) + 1).join('')}`;
}

function linkText({ from, to, house, set, taken }: StrongLink, square: Square): string {
  if (house !== undefined)
    return [from, to].map(({ digit, cells }) => `(${symbolOf(digit)})${placeText(cells, square)}`).join(' = ');
  if (set === undefined) return `(${symbolOf(from.digit)}=${symbolOf(to.digit)})${placeText(from.cells, square)}`;
  // The digits that carry the chain on are written last.
  const onward = taken ?? digitBit(to.digit);
  const held = [set.digits & ~digitBit(from.digit) & ~onward, onward].flatMap(digitsOf).join('');
  const locked = `(${from.digit}=${held})${placeText(set.cells, square)}`;
  return taken === undefined
    ? locked
    : `${locked} - (${digitsOf(taken).join('')}=${to.digit})${placeText(to.cells, square)}`;
}

function moveText({ place, remove }: Pick<Step, 'place' | 'remove'>, { cellName }: Phrases): string {
  if (place.length > 0) return place.map(({ cell, digit }) => `${cellName(cell)}=${symbolOf(digit)}`).join(', ');
  const cells = [...new Set(remove.map(({ cell }) => cell))];
  const digitsIn = (cell: Cell): number[] => remove.filter((each) => each.cell === cell).map(({ digit }) => digit);
  return cells.map((cell) => `${cellName(cell)}<>${digitsIn(cell).map(symbolOf).join('')}`).join(', ');
}

/** A chain and its move in Eureka notation. */
export function eureka(
  { links, isLoop }: Chain,
  move: Pick<Step, 'place' | 'remove'>,
  phrases: Phrases = CLASSIC_PHRASES,
): string {
  const chain = links
    .map((link) => linkText(link, phrases.layout.geometry))
    .join(' - ')
    // A weak link within a cell names the cell once.
    .replace(/\((\w)\)(r\d+c\d+) - \((\w)\)\2\b/gu, '($1-$3)$2');
  return `${chain}${isLoop ? ' - loop' : ''} => ${moveText(move, phrases)}`;
}
