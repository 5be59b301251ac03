// The everyday questions about one puzzle. A position is taken as it stands, with its placed digits and its strikes.
import { type Grid, type PuzzleLike, puzzleOf, type Verdict } from '@deduce/core/sudoku';
import { ifDecided, Solver, type SolverOptions } from './solver.ts';

/** A verdict, or that the search reached its limit before it had one. */
export type Finding = Verdict | { status: 'undecided' };

/** Solves a puzzle, and proves whether its solution is the only one. */
export function judge(puzzle: PuzzleLike, options?: SolverOptions): Finding {
  const { variant, givens, grid = givens, struck } = puzzleOf(puzzle);
  return ifDecided(() => new Solver(variant, options).judge(grid, struck)) ?? { status: 'undecided' };
}

/** A puzzle's solution, if it is proved to be the only one. */
export function onlySolution(puzzle: PuzzleLike, options?: SolverOptions): Grid | undefined {
  const finding = judge(puzzle, options);
  return finding.status === 'unique' ? finding.solution : undefined;
}

/** The number of a puzzle's solutions, counted no further than `limit`. May throw `Undecided`. */
export function count(puzzle: PuzzleLike, limit: number = 1_000_000, options?: SolverOptions): number {
  const { variant, givens, grid = givens, struck } = puzzleOf(puzzle);
  return new Solver(variant, options).count(grid, limit, struck);
}
