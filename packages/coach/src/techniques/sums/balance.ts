// An area's sum, set against the cages that lie in it.
import { BLANK, type Candidate, type Cell } from '@deduce/core/sudoku';
import { size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import type { Cage } from '../../board/tables.ts';
import { type Area, type Border, bordersOf } from './areas.ts';
import type { Sum } from './support.ts';

/** The innies less the outies make `areaTotal` less the cages' sums. */
export interface Balance {
  areaTotal: number;
  cages: Pick<Cage, 'cells' | 'total'>[];
  /** The area's cells that are in none of those cages, and the cages' cells that are not in the area. */
  innies: Cell[];
  outies: Cell[];
  /** The digits of those that are filled. */
  placed: Candidate[];
  /** What is left for the blank ones. Its first weight is 1. */
  sum: Sum;
}

/** Whether to count a crossing cage, given how many of its blank cells are inside an area and outside it. */
type Counting = (inside: number, outside: number) => boolean;
const FOR_INNIES: Counting = (inside, outside) => inside > 0 && outside === 0;
const FOR_OUTIES: Counting = (inside) => inside > 0;
const FOR_FEWEST: Counting = (inside, outside) => outside < inside;

/** `blanks` has the blank cells of each cage, as bits. */
function balanceOf({ tables, grid }: Board, border: Border, blanks: number[], choice: Counting): Balance {
  const { area, within, crossing, insides, uncaged } = border;
  const cages = within.map((index) => tables.cages[index]);
  const innies = uncaged.slice();
  const outies: Cell[] = [];
  for (let at = 0; at < crossing.length; at++) {
    const cage = tables.cages[crossing[at]];
    const isCounted = choice(size(blanks[crossing[at]] & insides[at]), size(blanks[crossing[at]] & ~insides[at]));
    if (isCounted) cages.push(cage);
    for (let place = 0; place < cage.cells.length; place++) {
      const isInside = (insides[at] & (1 << place)) !== 0;
      if (isInside !== isCounted) (isInside ? innies : outies).push(cage.cells[place]);
    }
  }
  const areaTotal = (area.cells.length * (tables.geometry.digits.length + 1)) / 2;
  const cells: Cell[] = [];
  const weights: number[] = [];
  const placed: Candidate[] = [];
  const sign = innies.some((cell) => grid[cell] === BLANK) ? 1 : -1;
  let total = sign * areaTotal;
  for (const cage of cages) total -= sign * cage.total;
  for (const side of [innies, outies]) {
    const weight = side === innies ? sign : -sign;
    for (const cell of side) {
      total -= weight * grid[cell];
      if (grid[cell] === BLANK) {
        cells.push(cell);
        weights.push(weight);
      } else placed.push({ cell, digit: grid[cell] });
    }
  }
  return { areaTotal, cages, innies, outies, placed, sum: { cells, weights, total } };
}

/** Calls `found` for each balance that leaves from `fewest` to `most` blank cells; for innies with outies if `mayMix`. */
export function findBalances(
  board: Board,
  [fewest, most]: readonly [number, number],
  mayMix: boolean,
  found: (area: Area, balance: Balance) => boolean,
): boolean {
  const { tables, grid } = board;
  const blanks = tables.cages.map(({ cells }) =>
    cells.reduce((bits, cell, at) => (grid[cell] === BLANK ? bits | (1 << at) : bits), 0),
  );
  const offer = (border: Border, count: number, choice: Counting): boolean =>
    count >= fewest && count <= most && found(border.area, balanceOf(board, border, blanks, choice));
  for (const border of bordersOf(tables)) {
    const { area, crossing, insides } = border;
    let all = 0;
    for (const house of area.houses) all += size(board.blanks[house]);
    let uncaged = 0;
    for (const cell of border.uncaged) if (grid[cell] === BLANK) uncaged++;
    let innies = uncaged;
    let outies = 0;
    let mixed = uncaged;
    for (let at = 0; at < crossing.length; at++) {
      const inside = size(blanks[crossing[at]] & insides[at]);
      const outside = size(blanks[crossing[at]] & ~insides[at]);
      if (inside === 0 || outside === 0) continue;
      innies += inside;
      outies += outside;
      mixed += Math.min(inside, outside);
    }
    // If every blank cell is an innie, the cages have added nothing.
    if (innies < all && offer(border, innies, FOR_INNIES)) return true;
    if (uncaged === 0 && offer(border, outies, FOR_OUTIES)) return true;
    const isMixed = mixed < innies && (uncaged > 0 || mixed < outies);
    if (mayMix && isMixed && offer(border, mixed, FOR_FEWEST)) return true;
  }
  return false;
}
