import { symbolOf } from '@deduce/core/sudoku';
import { firstDigit, size } from '../../board/bits.ts';
import { makeStep } from '../step.ts';
import type { Technique } from '../technique.ts';

export const nakedSingle: Technique = {
  id: 'naked-single',
  name: 'Naked single',
  summary:
    "A cell's candidates are the digits that its row, column and region still allow, less any that you have ruled out. When only one is left, it goes in the cell.",
  find(board, visit) {
    const { candidates } = board;
    for (let cell = 0; cell < candidates.length; cell++) {
      if (size(candidates[cell]) !== 1) continue;
      const place = [{ cell, digit: firstDigit(candidates[cell]) }];
      const houses = board.tables.housesOf(cell);
      if (visit(makeStep(board, 'naked-single', 2.3, { place, houses, cells: [cell] }))) return true;
    }
    return false;
  },
  describe: ({ houses: [row, column], place: [{ cell, digit }] }, { cellName }) => ({
    look: ['Look where ', { houses: [row] }, ' meets ', { houses: [column] }, '.'],
    reason: `Every digit but ${symbolOf(digit)} has been ruled out of ${cellName(cell)}.`,
  }),
};
