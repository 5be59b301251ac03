// Singles in bulk, for a rating or a generator, which need no step to show for them. Where there is a solution,
// no single spoils another, and they leave the same board in any order.
import type { House } from '@deduce/core/sudoku';
import { firstDigit, size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';

/** Places some of the singles that a board has, and at least one if it has any. */
export type Filler = (board: Board) => void;

function fillHidden(board: Board, houses: readonly House[]): void {
  for (let at = 0; at < houses.length; at++) {
    const house = houses[at];
    for (let rest = board.missing[house]; rest !== 0; rest &= rest - 1) {
      const places = board.placesOf(firstDigit(rest), house);
      if (size(places) === 1) board.place(board.tables.firstCellAt(house, places), firstDigit(rest));
    }
  }
}

export const hiddenInRegions: Filler = (board) => fillHidden(board, board.tables.regions);

export const hiddenInHouses: Filler = (board) => fillHidden(board, board.tables.houses);

export const nakedOrHidden: Filler = (board) => {
  const { candidates, blankCount } = board;
  for (let cell = 0; cell < candidates.length; cell++)
    if (size(candidates[cell]) === 1) board.place(cell, firstDigit(candidates[cell]));
  if (board.blankCount === blankCount) hiddenInHouses(board);
};

/** Places singles until none is left, and returns how many there were. */
export function fillSingles(board: Board, fill: Filler): number {
  const atFirst = board.blankCount;
  for (let blanks = Infinity; board.blankCount < blanks && board.blankCount > 0; fill(board)) blanks = board.blankCount;
  return atFirst - board.blankCount;
}
