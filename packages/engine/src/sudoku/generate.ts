import type { Random } from '@deduce/core';
import { CLASSIC, type Grid, type Puzzle } from '@deduce/core/sudoku';
import { randomSolution } from './classic/random-solution.ts';
import type { Aim } from './deal/aim.ts';
import { deal } from './deal/deal.ts';
import { type Kind, kindFault } from './deal/kind.ts';
import { Solver } from './solver.ts';
import { orbitsOf, type Symmetry } from './symmetry.ts';

/** A generated puzzle, and its one solution. */
export interface Dealt {
  puzzle: Puzzle;
  solution: Grid;
}

/** What kind of puzzle to generate; by default a 9x9 with no further rules. */
export interface GenerateOptions extends Partial<Kind> {
  /** The pattern of the clues, and of cages, lines and outside clues; `none` by default. */
  symmetry?: Symmetry;
  /** Keeps at least this many clues, for an easier puzzle. */
  minClues?: number;
  /** How hard it should be, unless it is classic. */
  aim?: Aim;
  /** Changes the speed of a classic puzzle, never the puzzle. */
  solver?: Solver;
}

/**
 * A puzzle with one solution, which needs each of its rules. A classic one is minimal for its symmetry, unless
 * `minClues` keeps more clues. `generate(new Random(seed, index))` is the same puzzle on every machine.
 * Throws a `RangeError` for a kind that has a `kindFault`, and `Undecided` if no such puzzle turns up.
 */
export function generate(random: Random, options: GenerateOptions = {}): Dealt {
  const { size = 9, rules = [], symmetry = 'none', minClues = 0, aim } = options;
  const fault = kindFault({ size, rules });
  if (fault !== undefined) throw new RangeError(fault);
  if (!Number.isInteger(minClues) || minClues < 0 || minClues > size * size) {
    throw new RangeError(`minClues is ${minClues}, not a whole number from 0 to ${size * size}`);
  }
  if (size !== 9 || rules.length > 0) return deal(random, { size, rules }, { symmetry, minClues }, aim);
  const { solver = new Solver(CLASSIC) } = options;
  const solution = randomSolution(random);
  const orbits = random.shuffle(orbitsOf(symmetry).slice());
  return { puzzle: { variant: CLASSIC, givens: solver.carve(solution, orbits, minClues) }, solution };
}
