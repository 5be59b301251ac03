// Eureka notation, as forums write chains: `(6=5)r3c1 - (5)r3c7 = (5-1)r8c7 = (1)r8c1 => r3c1<>1`.
import { type Cell, digitBit, type DigitSet, digitsOf, type Geometry, symbolOf } from '@deduce/core/sudoku';
import { cellsIn, digitsIn, type Move } from '../../board/candidates.ts';
import type { Phrases } from '../../words/phrases.ts';
import type { Chain, StrongLink } from './link.ts';

/** Digits in brackets and their place, with the sign that links them to the term before. */
interface Term {
  sign: '=' | '-';
  digits: string;
  place: string;
}

/** Cells of one house: `r1c25`, `r34c7`, or by their places in a region, `b2p159`. */
function placeText(cells: readonly Cell[], { rowOf, columnOf, variant: { regions } }: Geometry): string {
  const [rows, columns] = [rowOf, columnOf].map((lineOf) => [...new Set(cells.map((cell) => lineOf(cell) + 1))]);
  if (rows.length === 1 || columns.length === 1) return `r${rows.join('')}c${columns.join('')}`;
  const region = [...regions.keys()].filter((cell) => regions[cell] === regions[cells[0]]);
  return `b${regions[cells[0]] + 1}p${cells.map((cell) => region.indexOf(cell) + 1).join('')}`;
}

function symbolsOf(digits: DigitSet): string {
  return digitsOf(digits).map(symbolOf).join('');
}

function termsOf({ from, to, house, set, taken }: StrongLink, geometry: Geometry): Term[] {
  const term = (digits: string, cells: Cell[]): Term => ({ sign: '-', digits, place: placeText(cells, geometry) });
  const [start, end] = [symbolOf(from.digit), symbolOf(to.digit)];
  if (house !== undefined) return [term(start, from.cells), { ...term(end, to.cells), sign: '=' }];
  if (set === undefined) return [term(`${start}=${end}`, from.cells)];
  // The digits that carry the chain on are written last.
  const onward = taken ?? digitBit(to.digit);
  const held = [set.digits & ~digitBit(from.digit) & ~onward, onward].map(symbolsOf).join('');
  const locked = term(`${start}=${held}`, set.cells);
  return taken === undefined ? [locked] : [locked, term(`${symbolsOf(taken)}=${end}`, to.cells)];
}

function moveText({ place, remove }: Move, { cellName }: Geometry): string {
  const [moves, sign] = place.length > 0 ? [place, '='] : [remove, '<>'];
  const parts = cellsIn(moves).map((cell) => `${cellName(cell)}${sign}${symbolsOf(digitsIn(moves, cell))}`);
  return parts.join(', ');
}

/** A chain and its move in Eureka notation. */
export function eureka({ links, isLoop }: Chain, move: Move, { geometry }: Phrases): string {
  const terms: Term[] = [];
  for (const term of links.flatMap((link) => termsOf(link, geometry))) {
    const last = terms.at(-1);
    // A weak link within a cell names the cell once.
    if (last?.place === term.place && last.digits.length + term.digits.length === 2) last.digits += `-${term.digits}`;
    else terms.push(term);
  }
  const parts = terms.flatMap(({ sign, digits, place }) => [sign, `(${digits})${place}`]);
  return `${parts.slice(1).join(' ')}${isLoop ? ' - loop' : ''} => ${moveText(move, geometry)}`;
}
