import type { Cell } from './cell.ts';
import type { Digit } from './digit.ts';
import type { Grid, PlainGrid } from './grid.ts';
import type { Variant } from './variant.ts';

/** Some givens, and the size, regions and rules that they are played by. */
export interface Puzzle {
  readonly variant: Variant;
  readonly givens: Grid;
}

/** A puzzle part of the way through. */
export interface Position extends Puzzle {
  /** The givens and the digits placed since. */
  readonly grid: Grid;
  /** For each cell, the `DigitSet` that has been ruled out by hand. */
  readonly struck: Uint16Array;
}

/** What the everyday calls take: a puzzle, a position, or its text, which is a setup or bare cells. */
export type PuzzleLike = Puzzle | Position | string | PlainGrid;

/** One digit in one cell. */
export interface Candidate {
  cell: Cell;
  digit: Digit;
}
