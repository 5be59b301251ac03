import type { Random } from '@deduce/core';
import { BLANK, type Cell, type Geometry, type Grid } from '@deduce/core/sudoku';
import type { Symmetry } from '../symmetry.ts';
import { Uniqueness } from './uniqueness.ts';

/** How hard a puzzle of another size or other rules should be. */
export interface Aim {
  /** Whether singles alone are too easy, which spares `examine` the puzzles that they solve. */
  isBeyondSingles: boolean;
  /** The size of each cage is drawn from this list. */
  cageSizes: readonly number[];
  /** Solves as far as the intended player can. Its steps must hold for every solution, so a full grid is a proof. */
  examine: (geometry: Geometry, puzzle: Grid) => { reached: Grid; isTooEasy: boolean };
  /** The grid that the player reaches with plain steps alone, which is far quicker. It may stop once a `goal` is filled. */
  skim: (geometry: Geometry, puzzle: Grid, goal?: readonly Cell[]) => Grid;
}

/** What is asked of a puzzle's look. With a `minClues` of 0, a killer has no givens at all. */
export interface Look {
  symmetry: Symmetry;
  minClues: number;
}

/** Aims at a player who is stuck only at a cell that can hold another digit. */
export function anyUnique(solution: Grid): Aim {
  return {
    isBeyondSingles: false,
    cageSizes: [2, 2, 2, 3],
    examine({ variant, cells }, puzzle) {
      const cell = new Uniqueness(variant, solution).decidingCell(puzzle, cells);
      return { reached: cell === undefined ? solution : solution.with(cell, BLANK), isTooEasy: false };
    },
    skim: ({ variant }, puzzle) => (new Uniqueness(variant, solution).isUnique(puzzle) ? solution : puzzle),
  };
}

/** One of the blank cells of a grid. */
export function randomBlank(grid: Grid, random: Random): Cell {
  const cells = [...grid.keys()].filter((cell) => grid[cell] === BLANK);
  return cells[random.below(cells.length)];
}
