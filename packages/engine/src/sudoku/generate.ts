import type { Random } from '@deduce/core';
import { CLASSIC, type Grid, type Puzzle } from '@deduce/core/sudoku';
import { randomSolution } from './classic/random-solution.ts';
import { Solver } from './solver.ts';
import { orbitsOf, type Symmetry } from './symmetry.ts';

/** A generated puzzle, and its one solution. */
export interface Dealt {
  puzzle: Puzzle;
  solution: Grid;
}

/** What kind of puzzle to generate. */
export interface GenerateOptions {
  /** The pattern of the clues; `none` by default. */
  symmetry?: Symmetry;
  /** Keeps at least this many clues, for an easier puzzle. By default, every clue that can go does. */
  minClues?: number;
  /** Changes the speed, never the puzzle. */
  solver?: Solver;
}

/**
 * A puzzle with one solution, minimal for its symmetry unless `minClues` keeps more clues.
 * `generate(new Random(seed, index))` is the same puzzle on every machine.
 */
export function generate(random: Random, options: GenerateOptions = {}): Dealt {
  const { symmetry = 'none', minClues = 0, solver = new Solver(CLASSIC) } = options;
  if (!Number.isInteger(minClues) || minClues < 0 || minClues > 81) {
    throw new RangeError(`minClues is ${minClues}, not a whole number from 0 to 81`);
  }
  const solution = randomSolution(random);
  const orbits = random.shuffle(orbitsOf(symmetry).slice());
  return { puzzle: { variant: CLASSIC, givens: solver.carve(solution, orbits, minClues) }, solution };
}
