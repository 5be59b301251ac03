import { BLANK, type Cell, type PuzzleLike, puzzleOf } from '@deduce/core/sudoku';
import { Solver, type SolverOptions } from '../solver.ts';

/** A clue that, taken away alone, leaves a solution. */
export interface Suspect {
  cell: Cell;
  /** Whether it leaves exactly one. */
  leavesOne: boolean;
}

/** The clues of a puzzle with no solution that may be the wrong one. Those that leave exactly one solution come first. */
export function suspectsOf(puzzle: PuzzleLike, options?: SolverOptions): Suspect[] {
  const { variant, givens } = puzzleOf(puzzle);
  const solver = new Solver(variant, options);
  return solver.geometry.cells
    .flatMap((cell) => {
      const count = givens[cell] === BLANK ? 0 : solver.count(givens.with(cell, BLANK), 2);
      return count === 0 ? [] : [{ cell, leavesOne: count === 1 }];
    })
    .toSorted((one, other) => Number(other.leavesOne) - Number(one.leavesOne));
}
