import { type Cell, CELL_COUNT } from './cell.ts';
import { BLANK, type Digit, hasDigit } from './digit.ts';
import type { Grid } from './grid.ts';
import { validDigits } from './rules.ts';

/** A puzzle part of the way through. */
export interface Position {
  readonly givens: Grid;
  /** The givens and the digits placed since. */
  readonly grid: Grid;
  /** For each cell, the `DigitSet` that has been ruled out by hand. */
  readonly struck: Uint16Array;
}

/** A puzzle with nothing placed or struck. */
export function startPosition(givens: Grid): Position {
  return { givens, grid: givens, struck: new Uint16Array(CELL_COUNT) };
}

/** The valid digits of a cell that have not been struck, whatever the cell holds now. */
export function openDigits({ grid, struck }: Position, cell: Cell): Digit[] {
  return validDigits(grid, cell).filter((digit) => !hasDigit(struck[cell], digit));
}

/** A blank cell's candidates are its valid digits minus the struck ones. A filled cell has none. */
export function candidates(position: Position, cell: Cell): Digit[] {
  return position.grid[cell] === BLANK ? openDigits(position, cell) : [];
}

/** One digit in one cell. */
export interface Candidate {
  cell: Cell;
  digit: Digit;
}
