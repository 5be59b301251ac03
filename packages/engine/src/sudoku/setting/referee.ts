import { type Geometry, geometryOf, type Grid, isClassic, type Variant, type Verdict } from '@deduce/core/sudoku';
import { bestSolver } from '../best-solver.ts';
import { GeneralSolver } from '../general/solver.ts';

/** Thrown when a search reaches its limit, so that nothing is built on an answer that is not there. */
export class Undecided extends Error {}

/** Answers any number of questions about the grids of one geometry. Either method may throw `Undecided`. */
export interface Referee {
  readonly geometry: Geometry;
  judge(grid: Grid): Verdict;
  /** The number of solutions, counted no further than `limit`. */
  count(grid: Grid, limit: number): number;
}

/** A referee whose searches each make at most `maxGuesses`. Classic grids go to the kernel, which needs no limit. */
export function refereeOf(variant: Variant | undefined, maxGuesses?: number): Referee {
  const geometry = geometryOf(variant);
  if (variant === undefined || isClassic(variant)) {
    const kernel = bestSolver();
    return { geometry, judge: (grid) => kernel.judge(grid), count: (grid, limit) => kernel.count(grid, limit) };
  }
  const solver = new GeneralSolver(geometry);
  const giveUp = (): never => {
    throw new Undecided(`the search reached its limit of ${solver.guesses.toLocaleString('en')} guesses`);
  };
  return {
    geometry,
    judge(grid: Grid): Verdict {
      const finding = solver.judge(grid, { maxGuesses });
      return finding.status === 'undecided' ? giveUp() : finding;
    },
    count: (grid, limit) => solver.count(grid, limit, { maxGuesses }) ?? giveUp(),
  };
}

/** What some searches give, or `undefined` if one of them reaches its limit. */
export function ifDecided<T>(search: () => T): T | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof Undecided) return undefined;
    throw error;
  }
}
