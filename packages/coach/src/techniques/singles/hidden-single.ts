import { capitalised } from '@deduce/core';
import { firstDigit } from '../../board/bits.ts';
import { REGION } from '../../board/tables.ts';
import { aDigit } from '../../words/phrases.ts';
import { makeStep } from '../step.ts';
import type { Search, Technique } from '../technique.ts';

/** Hidden singles in the regions alone, or in every house. */
export function findHiddenSingles(among: 'regions' | 'houses'): Search {
  return (board, visit) => {
    const { tables } = board;
    for (const house of tables[among]) {
      for (let rest = board.missing[house]; rest !== 0; rest &= rest - 1) {
        const digit = firstDigit(rest);
        const places = board.placesOf(digit, house);
        if (places === 0 || (places & (places - 1)) !== 0) continue;
        const cell = tables.firstCellAt(house, places);
        const place = [{ cell, digit }];
        const rating = tables.kinds[house] === REGION ? 1.2 : 1.5;
        if (visit(makeStep(board, 'hidden-single', rating, { place, houses: [house], cells: [cell] }))) return true;
      }
    }
    return false;
  };
}

export const hiddenSingle: Technique = {
  id: 'hidden-single',
  name: 'Hidden single',
  summary:
    'Every house (a row, a column or a region) needs each digit once. When a digit has only one possible cell in a house, it goes there, whatever else that cell could have held.',
  find: findHiddenSingles('houses'),
  describe: ({ houses: [house], place: [{ cell, digit }] }, { cellName, houseName }) => ({
    look: ['Look at ', { houses: [house] }, '.'],
    reason: `${capitalised(houseName(house))} needs ${aDigit(digit)}, and ${cellName(cell)} is the only cell there that can still take one.`,
  }),
};
