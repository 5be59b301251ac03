// Clues to spare. Under a symmetry, the clues that it maps onto each other go or stay together.
import type { Random } from '@deduce/core';
import { BLANK, type Cell, type Puzzle, type PuzzleLike, puzzleOf } from '@deduce/core/sudoku';
import { Solver, type SolverOptions } from '../solver.ts';
import { orbitsOf, type Symmetry } from '../symmetry.ts';

export interface ClueOptions extends SolverOptions {
  symmetry?: Symmetry;
}

/** The clues of a unique puzzle that could each go and leave it unique. None for any other puzzle. */
export function redundantClues(puzzle: PuzzleLike, options: ClueOptions = {}): Cell[] {
  const { variant, givens } = puzzleOf(puzzle);
  return new Solver(variant, options).redundantClues(givens, options.symmetry);
}

/**
 * A puzzle with the same solution as a unique one, and no group of clues to spare. If the clues lack the symmetry, the
 * solution lends those that are missing, and their groups are the first to be tried for removal.
 */
export function minimize(puzzle: PuzzleLike, random: Random, options: ClueOptions = {}): Puzzle {
  const { variant, givens } = puzzleOf(puzzle);
  const solver = new Solver(variant, options);
  const verdict = solver.judge(givens);
  if (verdict.status !== 'unique') throw new RangeError('the puzzle does not have exactly one solution');
  const orbits = orbitsOf(options.symmetry ?? 'none', variant.size).filter((orbit) =>
    orbit.some((cell) => givens[cell]),
  );
  const isWhole = (orbit: readonly Cell[]): number => Number(orbit.every((cell) => givens[cell] !== BLANK));
  const symmetric = new Uint8Array(givens);
  for (const cell of orbits.flat()) symmetric[cell] = verdict.solution[cell];
  const order = random.shuffle(orbits).toSorted((one, other) => isWhole(one) - isWhole(other));
  return { variant, givens: solver.carve(symmetric, order) };
}
