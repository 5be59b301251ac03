import { cellName, houseName } from '@deduce/core/sudoku';
import { lowest } from '../bits.ts';
import { FIRST_REGION, HOUSE_CELLS, HOUSE_COUNT, HOUSE_ORDER } from '../geometry.ts';
import { capital } from '../phrases.ts';
import { makeStep } from '../step.ts';
import type { Technique } from '../technique.ts';

export const hiddenSingle: Technique<null> = {
  id: 'hidden-single',
  name: 'Hidden single',
  summary:
    'Every row, column and region needs each digit once. When a digit has only one cell left in a house, it goes there, whatever else that cell could have held.',
  find(board, visit) {
    for (const house of HOUSE_ORDER) {
      for (let rest = board.missing[house]; rest !== 0; rest &= rest - 1) {
        const places = board.places[lowest(rest) * HOUSE_COUNT + house];
        if (places === 0 || (places & (places - 1)) !== 0) continue;
        const cell = HOUSE_CELLS[house * 9 + lowest(places)];
        const place = [{ cell, digit: lowest(rest) + 1 }];
        const rating = house >= FIRST_REGION ? 1.2 : 1.5;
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
