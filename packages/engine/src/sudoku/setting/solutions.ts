// What there is to know of a grid with several solutions.
import { type Candidate, digitsOf, type Grid, type PuzzleLike, puzzleOf } from '@deduce/core/sudoku';
import { solverFor } from '../judge.ts';
import { Solver, type SolverOptions } from '../solver.ts';

/** Every solution, each when it is asked for. */
export function solutionsOf(puzzle: PuzzleLike, options?: SolverOptions): Generator<Grid, void, void> {
  const { variant, givens, grid = givens, struck } = puzzleOf(puzzle);
  return solverFor(variant, options).solutions(grid, struck);
}

/** For each blank cell, the `DigitSet` of the digits that it holds in some solution. All are empty if there is none. */
export function trueCandidates(puzzle: PuzzleLike, options?: SolverOptions): Uint16Array {
  const { variant, givens, grid = givens, struck } = puzzleOf(puzzle);
  return new Solver(variant, options).trueCandidates(grid, struck);
}

/** What all the solutions of a grid have between them. */
export interface Survey {
  /** How many there are, counted no further than the limit. */
  count: number;
  /** The `trueCandidates`. */
  possible: Uint16Array;
  /** The clues that would each leave exactly one solution. */
  deciders: Candidate[];
}

export function surveyOf(puzzle: PuzzleLike, limit: number, options?: SolverOptions): Survey {
  const { variant, givens, grid = givens, struck } = puzzleOf(puzzle);
  const solver = new Solver(variant, options);
  const possible = solver.trueCandidates(grid, struck);
  const deciders = solver.geometry.cells
    .flatMap((cell) => digitsOf(possible[cell]).map((digit) => ({ cell, digit })))
    .filter(({ cell, digit }) => solver.count(grid.with(cell, digit), 2, struck) === 1);
  return { count: solver.count(grid, limit, struck), possible, deciders };
}
