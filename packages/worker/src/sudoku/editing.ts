// What a setter asks of a puzzle. Each answer is `undefined` if a search reaches its limit. Be ready to cancel.
import { BLANK, type Cell, type Digit, type Position } from '@deduce/core/sudoku';
import {
  ifDecided,
  type Referee,
  refereeOf,
  spareClues,
  suspectsOf,
  type Survey,
  surveyOf,
} from '@deduce/engine/sudoku';

export type { Survey };

/** A clue that, taken away alone, leaves a solution. */
export interface Suspect {
  cell: Cell;
  /** What the solution has there, if it leaves exactly one. */
  digit?: Digit;
}

/** An answer takes up to a search for each candidate, so each gets fewer guesses than a verdict does. */
const MAX_GUESSES = 200_000;

function asking<T>({ variant }: Position, question: (referee: Referee) => T): T | undefined {
  return ifDecided(() => question(refereeOf(variant, MAX_GUESSES)));
}

/** The clues of a puzzle with no solution that may be the wrong one. Those that leave one solution come first. */
function suspects(puzzle: Position): Suspect[] | undefined {
  return asking(puzzle, (referee) =>
    suspectsOf(referee, puzzle.givens).map(({ cell }) => {
      const verdict = referee.judge(puzzle.givens.with(cell, BLANK));
      return verdict.status === 'unique' ? { cell, digit: verdict.solution[cell] } : { cell };
    }),
  );
}

export const sudokuEditing = {
  suspects,
  countSolutions: (puzzle: Position, limit: number): number | undefined =>
    asking(puzzle, (referee) => referee.count(puzzle.givens, limit)),
  /** The digits that occur in some solution, and the clues that would leave one. */
  survey: (puzzle: Position): Survey | undefined => asking(puzzle, (referee) => surveyOf(referee, puzzle.givens, 2)),
  /** The clues of a unique puzzle that could each go. */
  spareClues: (puzzle: Position): Cell[] | undefined =>
    asking(puzzle, (referee) => spareClues(referee, puzzle.givens, 'none').flat()),
};
