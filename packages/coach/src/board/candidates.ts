// Lists of candidates.
import { type Candidate, type Cell, type Digit, type DigitSet, digitSet } from '@deduce/core/sudoku';

/** What a step does to a board. */
export interface Move {
  /** The digits that it places. */
  place: Candidate[];
  /** The candidates that it removes. */
  remove: Candidate[];
}

export function isSame(one: Candidate, other: Candidate): boolean {
  return one.cell === other.cell && one.digit === other.digit;
}

/** One digit in each of some cells. */
export function inCells(digit: Digit, cells: readonly Cell[]): Candidate[] {
  return cells.map((cell) => ({ cell, digit }));
}

/** The cells of some candidates, each once. */
export function cellsIn(candidates: readonly { cell: Cell }[]): Cell[] {
  const cells: Cell[] = [];
  for (const { cell } of candidates) if (!cells.includes(cell)) cells.push(cell);
  return cells;
}

/** The digits of some candidates, or of those in one cell. */
export function digitsIn(candidates: readonly Candidate[], cell?: Cell): DigitSet {
  return digitSet(candidates.filter((each) => each.cell === (cell ?? each.cell)).map(({ digit }) => digit));
}

/** Each candidate once, in the order of the board. */
export function distinct(candidates: readonly Candidate[]): Candidate[] {
  return candidates
    .toSorted((a, b) => a.cell - b.cell || a.digit - b.digit)
    .filter((each, at, all) => at === 0 || !isSame(each, all[at - 1]));
}
