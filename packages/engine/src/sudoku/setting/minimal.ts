// Clues to spare. Under a symmetry, the clues that it maps onto each other go or stay together.
import type { Random } from '@deduce/core';
import {
  BLANK,
  type Cell,
  geometryOf,
  type Grid,
  isMark,
  type Puzzle,
  type PuzzleLike,
  puzzleOf,
  type Rule,
  type Variant,
} from '@deduce/core/sudoku';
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

function without(variant: Variant, mark: Rule): Variant {
  const rules = variant.rules.toSpliced(variant.rules.indexOf(mark), 1);
  // The source would bring the mark back when the puzzle is written.
  return { ...variant, rules, ...(variant.about && { about: { ...variant.about, source: undefined } }) };
}

/** The solution is checked too, since the lack of a mark can be a clue, as where all dots are given. */
function hasOnly(solution: Grid, { variant, givens }: Puzzle, options: SolverOptions): boolean {
  return new Solver(variant, options).count(givens, 2) === 1 && geometryOf(variant).invalidCells(solution).length === 0;
}

/** The marks of a unique puzzle that could each go and leave just its solution, by their indexes in `variant.rules`. */
export function redundantMarks(puzzle: PuzzleLike, options: SolverOptions = {}): number[] {
  const { variant, givens } = puzzleOf(puzzle);
  const verdict = new Solver(variant, options).judge(givens);
  if (verdict.status !== 'unique') return [];
  return variant.rules.flatMap((rule, index) =>
    isMark(rule) && hasOnly(verdict.solution, { variant: without(variant, rule), givens }, options) ? index : [],
  );
}

/**
 * A puzzle with the same solution as a unique one, and no group of clues to spare. If the clues lack the symmetry, the
 * solution lends those that are missing, and their groups are the first to be tried for removal. With `marks`, it
 * then takes away the marks that are not needed.
 */
export function minimize(puzzle: PuzzleLike, random: Random, options: ClueOptions & { marks?: boolean } = {}): Puzzle {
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
  const marks = options.marks === true ? random.shuffle(variant.rules.filter(isMark)) : [];
  return marks.reduce<Puzzle>(
    (kept, mark) => {
      const fewer = { ...kept, variant: without(kept.variant, mark) };
      return hasOnly(verdict.solution, fewer, options) ? fewer : kept;
    },
    { variant, givens: solver.carve(symmetric, order) },
  );
}
