// Which clues are to blame when a puzzle has no solution.
import {
  BLANK,
  type Clue,
  cluesOf,
  geometryOf,
  type Grid,
  type Puzzle,
  type PuzzleLike,
  puzzleOf,
} from '@deduce/core/sudoku';
import { ifDecided, Solver, type SolverOptions, Undecided } from '../solver.ts';

/** A clue that, ignored alone, leaves a solution. */
export type Suspect = Clue & {
  /** Whether it leaves exactly one. */
  leavesOne: boolean;
};

/** The number of solutions, up to a limit, when some clues are ignored. `undefined` if the search gives up. */
function countIgnoring(
  puzzle: Puzzle,
  clues: readonly Clue[],
  limit: number,
  options?: SolverOptions,
): number | undefined {
  const { variant } = puzzle;
  const rules = clues.flatMap((clue) => (clue.type === 'rule' ? variant.rules[clue.index] : []));
  const givens: Grid = new Uint8Array(puzzle.givens);
  for (const clue of clues) if (clue.type === 'given') givens[clue.cell] = BLANK;
  const solver = new Solver(rules.length > 0 ? geometryOf(variant).ignoring(rules) : variant, options);
  return ifDecided(() => solver.count(givens, limit));
}

/**
 * The givens and rules of a puzzle with no solution that may be the wrong one. Those that leave exactly one solution come
 * first. A clue whose search gives up is left out; if that leaves none, it throws `Undecided`.
 */
export function suspectsOf(puzzle: PuzzleLike, options?: SolverOptions): Suspect[] {
  const whole = puzzleOf(puzzle);
  const clues = cluesOf(whole);
  const counts = clues.map((clue) => countIgnoring(whole, [clue], 2, options));
  const suspects = clues.flatMap((clue, at) => ((counts[at] ?? 0) > 0 ? { ...clue, leavesOne: counts[at] === 1 } : []));
  if (suspects.length === 0 && counts.includes(undefined))
    throw new Undecided('the search for a wrong clue reached its limit of guesses');
  return suspects.toSorted((one, other) => Number(other.leavesOne) - Number(one.leavesOne));
}

/**
 * Some givens and rules that cannot hold together, and could if any one of them went; a clue whose search gives up stays
 * in. It is empty if the regions alone allow no solution, and `undefined` if the puzzle has one.
 */
export function clashOf(puzzle: PuzzleLike, options?: SolverOptions): Clue[] | undefined {
  const whole = puzzleOf(puzzle);
  if (new Solver(whole.variant, options).count(whole.givens, 1) > 0) return undefined;
  const blameless: Clue[] = [];
  /** Those of some clues that the clash needs. Most are blameless, so they are tried by halves. */
  function needed(clues: readonly Clue[]): readonly Clue[] {
    if (countIgnoring(whole, [...blameless, ...clues], 1, options) === 0) {
      blameless.push(...clues);
      return [];
    }
    const half = clues.length >> 1;
    return half === 0 ? clues : [...needed(clues.slice(0, half)), ...needed(clues.slice(half))];
  }
  return [...needed(cluesOf(whole))];
}
