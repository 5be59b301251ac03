import { symbolOf } from '@deduce/core/sudoku';
import { firstDigit, size } from '../../board/bits.ts';
import { inCells } from '../../board/candidates.ts';
import { fact } from '../../words/statement.ts';
import { nodeOf } from '../chains/link.ts';
import { conclusion } from '../chains/statements.ts';
import { makeStep } from '../step.ts';
import type { Technique } from '../technique.ts';

/** A cell seldom sees more places than this, except along one house, which is pointing or claiming. */
const MOST_PLACES = 4;

export const commonPeer: Technique = {
  id: 'common-peer',
  name: 'Common peer',
  summary:
    'Diagonals, irregular regions, cages and chess moves let a cell see more than it would in classic Sudoku. If it sees every place that a house has left for a digit, it cannot hold that digit.',
  find(board, visit) {
    for (const house of board.tables.houses) {
      for (let rest = board.missing[house]; rest !== 0; rest &= rest - 1) {
        const digit = firstDigit(rest);
        const count = size(board.placesOf(digit, house));
        if (count < 2 || count > MOST_PLACES) continue;
        const cells = board.cellsOf(digit, house);
        const remove = board.seeingAll(digit, cells);
        if (remove.length === 0) continue;
        if (visit(makeStep(board, 'common-peer', 3.2, { remove, houses: [house], marks: inCells(digit, cells) })))
          return true;
      }
    }
    return false;
  },
  describe({ houses, cells, marks, remove }, phrases) {
    const [house, symbol] = [phrases.houseName(houses[0]), symbolOf(marks[0].digit)];
    const places = `In ${house}, the ${symbol} can go only in ${phrases.cellList(cells, 'or')}.`;
    return {
      look: [`Look at the ${symbol}s in `, { houses }, '.'],
      reason: [
        fact(places, { houses, cells, marks }),
        conclusion(`So one of those is ${symbol}.`, marks.map(nodeOf), remove, phrases),
      ],
    };
  },
};
