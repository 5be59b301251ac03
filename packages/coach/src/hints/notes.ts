// What a player's notes say. A digit may be absent from a cell because it was ruled out, or because it was never written.
import { type Candidate, type Cell, type Grid, hasDigit } from '@deduce/core/sudoku';
import { size } from '../board/bits.ts';
import type { Board } from '../board/board.ts';
import { digitsIn } from '../board/candidates.ts';
import type { Step } from '../techniques/step.ts';

/** For each cell, the `DigitSet` that the player has noted. */
export type Notes = Uint16Array;

/**
 * The removals of a step that the player has already made in their notes. The solution has no say in this, so it tells
 * nothing of whether a note is right.
 */
export function removalsMade(board: Board, notes: Notes, { remove }: Step): Candidate[] {
  const noted = (cell: Cell): number => notes[cell] & board.candidates[cell];
  const isAsLeft = (cell: Cell): boolean => {
    const removed = digitsIn(remove, cell);
    return noted(cell) === (board.candidates[cell] & ~removed);
  };
  // Were a step given that leaves nothing to write or rub out, following it would bring the same hint for ever.
  if (remove.every(({ cell, digit }) => noted(cell) !== 0 && !hasDigit(noted(cell), digit))) return remove;
  // A lone note usually marks a place for that digit, and says nothing of the others.
  const made = remove.filter(
    ({ cell, digit }) => !hasDigit(noted(cell), digit) && (size(noted(cell)) > 1 || isAsLeft(cell)),
  );
  // A cell with no notes has nothing to rub out, so the others show whether the step was taken.
  const isTaken =
    made.some(({ cell }) => isAsLeft(cell)) && remove.every((each) => made.includes(each) || noted(each.cell) === 0);
  return isTaken ? remove : made;
}

/**
 * The candidates that the player has ruled out, by whatever means, in the houses whose notes are written out: those with
 * a note in every blank cell and of every missing digit. A cell whose notes have lost its true digit is passed over.
 */
export function goneFromNotes(board: Board, notes: Notes, solution: Grid): Candidate[] {
  if (!notes.some((digits) => digits !== 0)) return [];
  const writtenOut = board.geometry.houses.flatMap((_, house) => {
    const cells = board.tables.cellsAt(house, board.blanks[house]);
    const noted = cells.map((cell) => notes[cell] & board.candidates[cell]);
    return !noted.includes(0) && noted.reduce((all, digits) => all | digits, 0) === board.missing[house] ? cells : [];
  });
  return [...new Set(writtenOut)]
    .filter((cell) => hasDigit(notes[cell], solution[cell]))
    .flatMap((cell) => board.candidatesIn([cell], ~notes[cell]));
}
