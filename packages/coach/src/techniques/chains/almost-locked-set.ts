import { type Cell, type Digit, digitBit, type DigitSet, hasDigit, type House } from '@deduce/core/sudoku';
import { isSized, size, subsetsOf } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { type Places, ROW } from '../../board/tables.ts';
import { digitList, numeral, type Phrases } from '../../words/phrases.ts';

/** Cells of one house with one more digit between them than there are cells. If they lose one, they hold all the rest. */
export interface AlmostLockedSet {
  house: House;
  cells: Cell[];
  /** The candidates of each cell. */
  candidates: DigitSet[];
  digits: DigitSet;
}

function includesAny(places: Places, subsets: Places[]): boolean {
  return subsets.some((subset) => (subset & ~places) === 0);
}

function addSets(sets: AlmostLockedSet[], board: Board, house: House, count: number, locked: Places[] | null): void {
  let small = 0;
  const members = board.geometry.houses[house];
  for (let at = 0; at < members.length; at++) small |= isSized(board.candidates[members[at]], 1, count + 1) << at;
  for (const places of subsetsOf(small, count)) {
    const digits = board.digitsAt(house, places);
    if (size(digits) === count) locked?.push(places);
    if (size(digits) !== count + 1 || (locked !== null && includesAny(places, locked))) continue;
    // A set that lies in several houses is listed once, for the first. That of a single cell is its row.
    const { crossings, kinds, cellsAt } = board.tables;
    if (count === 1 && kinds[house] !== ROW) continue;
    if (crossings[house].some((crossing) => crossing.other < house && (places & ~crossing.places) === 0)) continue;
    const cells = cellsAt(house, places);
    sets.push({ house, cells, candidates: cells.map((cell) => board.candidates[cell]), digits });
  }
}

/** Every set of this many cells. */
export function setsOfSize(board: Board, count: number): AlmostLockedSet[] {
  const sets: AlmostLockedSet[] = [];
  const { length } = count === 1 ? board.tables.rows : board.tables.houses;
  for (let house = 0; house < length; house++) addSets(sets, board, house, count, null);
  return sets;
}

/** The sets of every size, the smallest first, less those that are only a smaller set and a naked subset. */
export function almostLockedSets(board: Board): AlmostLockedSet[] {
  const sets: AlmostLockedSet[] = [];
  for (let house = 0; house < board.tables.houses.length; house++) {
    const locked: Places[] = [];
    for (let count = 1; count < size(board.blanks[house]); count++) addSets(sets, board, house, count, locked);
  }
  return sets.sort((a, b) => a.cells.length - b.cells.length);
}

/** The cells of a set that could hold a digit. */
export function holdersOf({ cells, candidates }: AlmostLockedSet, digit: Digit): Cell[] {
  return cells.filter((_, index) => hasDigit(candidates[index], digit));
}

/** That a set of several cells is locked once it has lost a digit. */
export function lockedText(set: AlmostLockedSet, lost: Digit, { cellList, houseName }: Phrases): string {
  const count = numeral(set.cells.length);
  const digits = digitList(set.digits & ~digitBit(lost));
  return `That leaves ${count} cells of ${houseName(set.house)} (${cellList(set.cells)}) with just ${count} digits (${digits}). They need ${set.cells.length === 2 ? 'both' : 'them all'}`;
}
