import { capitalised } from '@deduce/core';
import { type Cell, symbolOf } from '@deduce/core/sudoku';
import { firstDigit } from '../../board/bits.ts';
import { REGION, type Tables } from '../../board/tables.ts';
import { aDigit, agree } from '../../words/phrases.ts';
import { type Block, fact } from '../../words/statement.ts';
import { inEachHouse } from '../fruitless.ts';
import { makeStep } from '../step.ts';
import type { Search, Technique } from '../technique.ts';

interface Detail {
  /** The places of the house's blank cells, as bits. */
  blanks: number;
  /** The cells that hold the digit already. */
  holders: Cell[];
}

/** A few holders that block as many of some cells as all of them do: each time, the one that blocks most of the rest. */
function blocksOf({ sees }: Tables, holders: Cell[], cells: Cell[]): Block[] {
  const blocks: Block[] = [];
  for (let rest = cells; rest.length > 0;) {
    let best = 0;
    let most = 0;
    for (const from of holders) {
      let count = 0;
      for (const cell of rest) if (sees(from, cell)) count++;
      if (count > most) [best, most] = [from, count];
    }
    if (most === 0) break;
    blocks.push({ from: best, cells: rest.filter((cell) => sees(best, cell)) });
    rest = rest.filter((cell) => !sees(best, cell));
  }
  return blocks;
}

/** Hidden singles in the regions alone, or in every house. */
export function findHiddenSingles(among: 'regions' | 'houses'): Search<Detail> {
  return inEachHouse((board, house, visit) => {
    const { tables } = board;
    for (let rest = board.digitsWith(house, 1, 1); rest !== 0; rest &= rest - 1) {
      const digit = firstDigit(rest);
      const cell = tables.firstCellAt(house, board.placesOf(digit, house));
      const place = [{ cell, digit }];
      const rating = tables.kinds[house] === REGION ? 1.2 : 1.5;
      const detail: Detail = { blanks: board.blanks[house], holders: board.holdersOf(digit) };
      if (visit(makeStep(board, 'hidden-single', rating, { place, houses: [house], cells: [cell], detail })))
        return true;
    }
    return false;
  }, among);
}

export const hiddenSingle: Technique<Detail> = {
  id: 'hidden-single',
  name: 'Hidden single',
  summary:
    'Every house (a row, a column or a region) needs each digit once. When a digit has only one possible cell in a house, it goes there, whatever else that cell could have held.',
  find: findHiddenSingles('houses'),
  describe({ houses, place: [{ cell, digit }], detail }, { tables, cellName, cellList, houseName }) {
    const others = tables.cellsAt(houses[0], detail.blanks).filter((each) => each !== cell);
    const blocks = blocksOf(tables, detail.holders, others);
    const blockers = blocks.map(({ from }) => from).toSorted((a, b) => a - b);
    const needs = `${capitalised(houseName(houses[0]))} needs ${aDigit(digit)}`;
    const only = `${cellName(cell)} is the only cell there that can still take one`;
    const block = `The ${symbolOf(digit)}${agree(blocks, '', 's')} in ${cellList(blockers)} ${agree(blocks, 'blocks', 'block')}`;
    const isAll = blocks.reduce((count, { cells }) => count + cells.length, 0) === others.length;
    const why = isAll ? `${block} every blank cell there but ${cellName(cell)}` : `${block} some cells, and ${only}`;
    const text = blocks.length === 0 ? `${needs}, and ${only}.` : `${needs}. ${why}.`;
    return {
      look: ['Look at ', { houses }, '.'],
      reason: [fact(text, { houses, cells: [cell, ...blockers], blocks })],
    };
  },
};
