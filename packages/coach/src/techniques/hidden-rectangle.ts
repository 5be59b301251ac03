import { cellName, type Digit, digitSet, digitsOf } from '@deduce/core/sudoku';
import { cellList } from '../phrases.ts';
import { makeStep } from '../step.ts';
import type { Technique } from '../technique.ts';
import { deadlyDanger } from './deadly-pattern.ts';
import { isConfined, rectanglesOf } from './unique-rectangle.ts';

/** A step's detail: the digit that has no place outside the rectangle. */
export const hiddenRectangle: Technique<Digit> = {
  id: 'hidden-rectangle',
  name: 'Hidden rectangle',
  summary:
    'One corner of a rectangle is X or Y. In the row and the column of the opposite corner, X has no place outside the rectangle. A Y there would force a pattern with two solutions, so it can go.',
  needsUniqueness: true,
  find: (board, visit) =>
    rectanglesOf(board).some(({ corners, pair }) =>
      digitsOf(pair).some((locked) => {
        const opposite = corners[2];
        const remove = board.candidatesIn([opposite], pair & ~(1 << (locked - 1)));
        const isForced =
          isConfined(board, locked, corners, opposite, 0) && isConfined(board, locked, corners, opposite, 1);
        if (remove.length === 0 || !isForced) return false;
        const marks = board.candidatesIn(corners, pair);
        return visit(
          makeStep({ technique: 'hidden-rectangle', rating: 4.8, remove, cells: corners, marks, detail: locked }),
        );
      }),
    ),
  describe: ({ cells, remove: [{ cell, digit }], detail: locked }) => ({
    look: `Look at the rectangle from ${cellName(cells[0])} to ${cellName(cell)}.`,
    reason: `If ${cellName(cell)} were ${digit}, its row and column would need their ${locked}s in ${cellList([cells[1], cells[3]])}, and ${cellName(cells[0])} would be ${digit}. ${deadlyDanger(cells, digitSet([digit, locked]))}`,
  }),
};
