import type { Cell } from './cell.ts';
import { BLANK, type Digit, hasDigit } from './digit.ts';
import type { Grid } from './grid.ts';
import { validDigits } from './rules.ts';
import { geometryOf } from './variants/geometry-of.ts';
import type { Variant } from './variants/variant.ts';

/** A puzzle part of the way through. */
export interface Position {
  readonly givens: Grid;
  /** The givens and the digits placed since. */
  readonly grid: Grid;
  /** For each cell, the `DigitSet` that has been ruled out by hand. */
  readonly struck: Uint16Array;
  /** Absent for a classic puzzle. Spread a position to change it, or this is lost. */
  readonly variant?: Variant;
}

/** A puzzle with nothing placed or struck. */
export function startPosition(givens: Grid): Position {
  return { givens, grid: givens, struck: new Uint16Array(givens.length) };
}

/** A position's puzzle, with nothing placed or struck. */
export function restarted({ givens, variant }: Pick<Position, 'givens' | 'variant'>): Position {
  return { ...startPosition(givens), ...(variant && { variant }) };
}

/** The digits that are valid in a cell, by the position's own rules. */
export function validDigitsIn({ grid, variant }: Position, cell: Cell): Digit[] {
  return variant === undefined ? validDigits(grid, cell) : geometryOf(variant).validDigits(grid, cell);
}

/** The valid digits of a cell that have not been struck, whatever the cell holds now. */
export function openDigits(position: Position, cell: Cell): Digit[] {
  return validDigitsIn(position, cell).filter((digit) => !hasDigit(position.struck[cell], digit));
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
