import { type Cell, type Digit, digitBit, type DigitSet, hasDigit, type House, houseName } from '@deduce/core/sudoku';
import { size, subsetsOf } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { cellsAt, FIRST_COLUMN, firstCellAt, HOUSE_COUNT, type Places, sharedHouses } from '../../board/geometry.ts';
import { cellList, digitList, numeral } from '../../words/phrases.ts';

/** Cells of one house with one more digit between them than there are cells. If they lose one, they hold all the rest. */
export interface AlmostLockedSet {
  house: House;
  cells: Cell[];
  /** The candidates of each cell. */
  candidates: DigitSet[];
  digits: DigitSet;
}

/** The digits that some places of a house have between them. */
export function digitsAt(board: Board, house: House, places: Places): DigitSet {
  let digits = 0;
  for (let rest = places; rest !== 0; rest &= rest - 1) digits |= board.candidates[firstCellAt(house, rest)];
  return digits;
}

function includesAny(places: Places, subsets: Places[]): boolean {
  return subsets.some((subset) => (subset & ~places) === 0);
}

function addSets(sets: AlmostLockedSet[], board: Board, house: House, count: number, locked: Places[] | null): void {
  for (const places of subsetsOf(board.blanks[house], count)) {
    const digits = digitsAt(board, house, places);
    if (size(digits) === count) locked?.push(places);
    if (size(digits) !== count + 1 || (locked !== null && includesAny(places, locked))) continue;
    const cells = cellsAt(house, places);
    // A set that lies in several houses is listed once, for the first.
    if ((sharedHouses(cells) & ((1 << house) - 1)) !== 0) continue;
    const candidates: DigitSet[] = [];
    for (const cell of cells) candidates.push(board.candidates[cell]);
    sets.push({ house, cells, candidates, digits });
  }
}

/** Every set of this many cells. */
export function setsOfSize(board: Board, count: number): AlmostLockedSet[] {
  const sets: AlmostLockedSet[] = [];
  // Every single cell is in a row.
  for (let house = 0; house < (count === 1 ? FIRST_COLUMN : HOUSE_COUNT); house++)
    addSets(sets, board, house, count, null);
  return sets;
}

/** The sets of every size, the smallest first, less those that are only a smaller set and a naked subset. */
export function almostLockedSets(board: Board): AlmostLockedSet[] {
  const sets: AlmostLockedSet[] = [];
  for (let house = 0; house < HOUSE_COUNT; house++) {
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
export function lockedText(set: AlmostLockedSet, lost: Digit): string {
  const count = numeral(set.cells.length);
  const digits = digitList(set.digits & ~digitBit(lost));
  return `That leaves ${count} cells of ${houseName(set.house)} (${cellList(set.cells)}) with just ${count} digits (${digits}). They need ${set.cells.length === 2 ? 'both' : 'them all'}`;
}
