import type { Grid, Variant } from '@deduce/core/sudoku';

/** A puzzle, and what may be printed with it. */
export interface Puzzle {
  variant: Variant;
  givens: Grid;
  /** Only for a puzzle with exactly one. */
  solution?: Grid;
  /** How hard it is, or what is wrong with it: `easy, 1.5`. */
  caption?: string;
  label?: string;
}
