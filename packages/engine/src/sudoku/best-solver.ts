import type { Cell, Grid, Verdict } from '@deduce/core/sudoku';
import { plainSolver } from './plain-solver.ts';
import { simdSolver } from './simd-solver.ts';
import type { Solver } from './solver.ts';

/** The fastest solver that this runtime can run. */
export function bestSolver(): Solver {
  return simdSolver() ?? plainSolver;
}

/** Solves a puzzle with the best solver, and proves whether its solution is the only one. */
export function judge(grid: Grid): Verdict {
  return bestSolver().judge(grid);
}

/** The clues of a unique puzzle that could each go and leave it unique. None for any other puzzle. */
export function redundantClues(grid: Grid): Cell[] {
  return bestSolver().redundantClues(grid);
}
