import { capitalised } from '@deduce/core';
import { firstDigit, size } from '../../board/bits.ts';
import { aDigit } from '../../words/phrases.ts';
import { makeStep } from '../step.ts';
import type { Technique } from '../technique.ts';

export const fullHouse: Technique = {
  id: 'full-house',
  name: 'Full house',
  summary: 'A row, column or region with one blank cell left lacks one digit. That digit goes in that cell.',
  find(board, visit) {
    for (const house of board.tables.houses) {
      if (size(board.blanks[house]) !== 1) continue;
      const cell = board.tables.firstCellAt(house, board.blanks[house]);
      const place = [{ cell, digit: firstDigit(board.missing[house]) }];
      if (visit(makeStep(board, 'full-house', 1, { place, houses: [house], cells: [cell] }))) return true;
    }
    return false;
  },
  describe: ({ houses: [house], place: [{ cell, digit }] }, { cellName, houseName }) => ({
    look: ['Look at ', { houses: [house] }, '.'],
    reason: `${capitalised(houseName(house))} has one blank cell left, ${cellName(cell)}, and lacks only ${aDigit(digit)}.`,
  }),
};
