import type { Random } from '@deduce/core';
import { BLANK, type Cell, type Geometry, type Grid, type Variant } from '@deduce/core/sudoku';
import type { Symmetry } from '../symmetry.ts';

/** A generated puzzle, and what it is played by. */
export interface Deal {
  variant: Variant;
  puzzle: Grid;
  solution: Grid;
}

/** How hard a puzzle should be. */
export interface Aim {
  /** The symmetry of the givens, and of a killer's cages. */
  symmetry?: Symmetry;
  /** At least this share of the cells is given. With none, a killer has no givens at all. */
  givenShare: number;
  /** Whether singles alone are too easy, which spares `examine` the puzzles that they solve. */
  isBeyondSingles: boolean;
  /** The size of each cage is drawn from this list. */
  cageSizes: readonly number[];
  /** Solves as far as the intended player can. Its steps must hold for every solution, so a full grid is a proof. */
  examine(geometry: Geometry, puzzle: Grid): { reached: Grid; isTooEasy: boolean };
}

/** One of the blank cells of a grid. */
export function randomBlank(grid: Grid, random: Random): Cell {
  const cells = [...grid.keys()].filter((cell) => grid[cell] === BLANK);
  return cells[random.below(cells.length)];
}
