import { cellName, houseName } from '@deduce/core/sudoku';
import { firstDigit } from '../bits.ts';
import { REGION } from '../geometry.ts';
import { capital } from '../phrases.ts';
import { makeStep } from '../step.ts';
import type { Technique } from '../technique.ts';

export const hiddenSingle: Technique<null> = {
  id: 'hidden-single',
  name: 'Hidden single',
  summary:
    'Every house (a row, a column or a region) needs each digit once. When a digit has only one possible cell in a house, it goes there, whatever else that cell could have held.',
  find(board, visit) {
    const { geometry } = board;
    for (const house of geometry.houses) {
      for (let rest = board.missing[house]; rest !== 0; rest &= rest - 1) {
        const digit = firstDigit(rest);
        const places = board.placesOf(digit, house);
        if (places === 0 || (places & (places - 1)) !== 0) continue;
        const cell = geometry.firstCellAt(house, places);
        const place = [{ cell, digit }];
        const rating = geometry.kindOf(house) === REGION ? 1.2 : 1.5;
        if (
          visit(makeStep({ technique: 'hidden-single', rating, place, houses: [house], cells: [cell], detail: null }))
        )
          return true;
      }
    }
    return false;
  },
  describe: ({ houses: [house], place: [{ cell, digit }] }) => ({
    look: `Look at ${houseName(house)}.`,
    reason: `${capital(houseName(house))} needs a ${digit}, and ${cellName(cell)} is the only cell there that can still take one.`,
  }),
};
