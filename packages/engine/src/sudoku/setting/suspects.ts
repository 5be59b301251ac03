import { BLANK, type Cell, type Grid } from '@deduce/core/sudoku';
import type { Referee } from './referee.ts';

/** A clue that, taken away alone, leaves a solution. */
export interface Suspect {
  cell: Cell;
  /** Whether it leaves exactly one. */
  leavesOne: boolean;
}

/** The clues of a puzzle with no solution that may be the wrong one. Those that leave exactly one solution come first. */
export function suspectsOf(referee: Referee, puzzle: Grid): Suspect[] {
  return referee.geometry.cells
    .flatMap((cell) => {
      const count = puzzle[cell] === BLANK ? 0 : referee.count(puzzle.with(cell, BLANK), 2);
      return count === 0 ? [] : [{ cell, leavesOne: count === 1 }];
    })
    .toSorted((one, other) => Number(other.leavesOne) - Number(one.leavesOne));
}
