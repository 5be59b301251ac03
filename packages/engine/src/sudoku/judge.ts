// The everyday questions about one puzzle. A position is taken as it stands, with its placed digits and its strikes.
import { type Grid, type PuzzleLike, puzzleOf, type Variant, type Verdict } from '@deduce/core/sudoku';
import { ifDecided, Solver, type SolverOptions, Undecided } from './solver.ts';

/** A verdict, or that there is none: the search reached its limit, or the puzzle has a rule that we lack. */
export type Finding = Verdict | { status: 'undecided' };

export interface JudgeOptions extends SolverOptions {
  /** Answers by the rules that were read, even if the puzzle is known to have others. */
  byRulesRead?: boolean;
}

/** A solver for all of a puzzle's rules. Throws `Undecided` if it has one that we lack. */
export function solverFor(variant: Variant, options: JudgeOptions = {}): Solver {
  const lacks = options.byRulesRead === true ? undefined : variant.about?.lacks;
  if (lacks) throw new Undecided(`it has rules that Deduce cannot check: ${lacks.slice(0, 200)}`);
  return new Solver(variant, options);
}

/** Solves a puzzle, and proves whether its solution is the only one. */
export function judge(puzzle: PuzzleLike, options?: JudgeOptions): Finding {
  const { variant, givens, grid = givens, struck } = puzzleOf(puzzle);
  return ifDecided(() => solverFor(variant, options).judge(grid, struck)) ?? { status: 'undecided' };
}

/** A puzzle's solution, if it is proved to be the only one. */
export function onlySolution(puzzle: PuzzleLike, options?: SolverOptions): Grid | undefined {
  const finding = judge(puzzle, options);
  return finding.status === 'unique' ? finding.solution : undefined;
}

/** The number of a puzzle's solutions, counted no further than `limit`. May throw `Undecided`. */
export function count(puzzle: PuzzleLike, limit: number = 1_000_000, options?: SolverOptions): number {
  const { variant, givens, grid = givens, struck } = puzzleOf(puzzle);
  return solverFor(variant, options).count(grid, limit, struck);
}
