// What there is to know of a grid with several solutions.
import { type Candidate, digitBit, digitsOf, type Grid, type PuzzleLike, puzzleOf } from '@deduce/core/sudoku';
import { scan } from '../scan.ts';
import { Solver, type SolverOptions } from '../solver.ts';

/** Every solution, each when it is asked for. */
export function solutionsOf(puzzle: PuzzleLike, options?: SolverOptions): Generator<Grid, void, void> {
  const { variant, givens, grid = givens, struck } = puzzleOf(puzzle);
  return new Solver(variant, options).solutions(grid, struck);
}

/** What all the solutions of a grid have between them. */
export interface Survey {
  /** How many there are, counted no further than the limit. */
  count: number;
  /** For each blank cell, the `DigitSet` of the digits that it holds in some solution. */
  possible: Uint16Array;
  /** The clues that would each leave exactly one solution. */
  deciders: Candidate[];
}

export function surveyOf(puzzle: PuzzleLike, limit: number, options?: SolverOptions): Survey {
  const { variant, givens, grid = givens, struck } = puzzleOf(puzzle);
  const solver = new Solver(variant, options);
  const possible = new Uint16Array(grid.length);
  const deciders: Candidate[] = [];
  for (const [cell, candidates] of scan(puzzle).candidates.entries()) {
    for (const digit of digitsOf(candidates)) {
      const count = solver.count(grid.with(cell, digit), 2, struck);
      if (count > 0) possible[cell] |= digitBit(digit);
      if (count === 1) deciders.push({ cell, digit });
    }
  }
  return { count: solver.count(grid, limit, struck), possible, deciders };
}
