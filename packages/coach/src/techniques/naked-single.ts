import { cellName, CELLS, houseName, housesOf } from '@deduce/core/sudoku';
import { lowest, size } from '../bits.ts';
import { makeStep } from '../step.ts';
import type { Technique } from '../technique.ts';

export const nakedSingle: Technique<null> = {
  id: 'naked-single',
  name: 'Naked single',
  summary: "A cell's row, column and region together can rule out eight digits. The ninth goes in the cell.",
  find: (board, visit) =>
    CELLS.some((cell) => {
      if (size(board.candidates[cell]) !== 1) return false;
      const place = [{ cell, digit: lowest(board.candidates[cell]) + 1 }];
      return visit(
        makeStep({
          technique: 'naked-single',
          rating: 2.3,
          place,
          houses: housesOf(cell),
          cells: [cell],
          detail: null,
        }),
      );
    }),
  describe: ({ houses: [row, column], place: [{ cell, digit }] }) => ({
    look: `Look where ${houseName(row)} meets ${houseName(column)}.`,
    reason: `Every digit but ${digit} has been ruled out of ${cellName(cell)}.`,
  }),
};
