import { capitalised } from '@deduce/core';
import { type Cell, type Geometry, symbolOf } from '@deduce/core/sudoku';
import { firstDigit } from '../../board/bits.ts';
import { REGION } from '../../board/tables.ts';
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
function blocksOf(geometry: Geometry, holders: Cell[], rest: Cell[]): Block[] {
  const best = holders
    .map((from) => ({ from, cells: rest.filter((cell) => geometry.peersOf(from).includes(cell)) }))
    .toSorted((a, b) => b.cells.length - a.cells.length)
    .at(0);
  if (best === undefined || best.cells.length === 0) return [];
  return [
    best,
    ...blocksOf(
      geometry,
      holders,
      rest.filter((cell) => !best.cells.includes(cell)),
    ),
  ];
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
  describe({ houses, place: [{ cell, digit }], detail }, { tables, geometry, cellName, cellList, houseName }) {
    const others = tables.cellsAt(houses[0], detail.blanks).filter((each) => each !== cell);
    const blocks = blocksOf(geometry, detail.holders, others);
    const blockers = blocks.map(({ from }) => from).toSorted((a, b) => a - b);
    const needs = `${capitalised(houseName(houses[0]))} needs ${aDigit(digit)}`;
    const only = `${cellName(cell)} is the only cell there that can still take one`;
    const block = `The ${symbolOf(digit)}${agree(blocks, '', 's')} in ${cellList(blockers)} ${agree(blocks, 'blocks', 'block')}`;
    const isAll = blocks.flatMap(({ cells }) => cells).length === others.length;
    const why = isAll ? `${block} every blank cell there but ${cellName(cell)}` : `${block} some cells, and ${only}`;
    const text = blocks.length === 0 ? `${needs}, and ${only}.` : `${needs}. ${why}.`;
    return {
      look: ['Look at ', { houses }, '.'],
      reason: [fact(text, { houses, cells: [cell, ...blockers], blocks })],
    };
  },
};
