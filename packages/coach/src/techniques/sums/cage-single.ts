import { capitalised } from '@deduce/core';
import { BLANK, symbolOf } from '@deduce/core/sudoku';
import { firstDigit, size } from '../../board/bits.ts';
import type { CageRule } from '../../board/tables.ts';
import { addition } from '../../words/phrases.ts';
import { makeStep } from '../step.ts';
import type { Technique } from '../technique.ts';

interface LastCell {
  rule: CageRule;
  total: number;
  placed: number[];
}

export const cageSingle: Technique<LastCell> = {
  id: 'cage-single',
  name: 'Last cell of a cage',
  summary: 'When a cage has one blank cell left, take its other digits from its sum. What remains goes in that cell.',
  find(board, visit) {
    const { tables, grid, candidates } = board;
    for (const { rule, cells, total } of tables.cages) {
      let blankCount = 0;
      let cell = 0;
      for (const each of cells) {
        if (grid[each] !== BLANK) continue;
        blankCount++;
        cell = each;
      }
      if (blankCount !== 1 || size(candidates[cell]) !== 1) continue;
      const place = [{ cell, digit: firstDigit(candidates[cell]) }];
      const detail = { rule, total, placed: cells.filter((each) => each !== cell).map((each) => grid[each]) };
      if (visit(makeStep(board, 'cage-single', 1, { place, cells: [...cells], detail }))) return true;
    }
    return false;
  },
  describe: ({ place: [{ cell, digit }], detail: { rule, total, placed } }, { cellName, theRule }) => ({
    look: ['Look at ', { rule }, '.'],
    reason:
      placed.length === 0
        ? `${capitalised(theRule(rule))} has only that cell, so it is ${symbolOf(digit)}.`
        : `${capitalised(theRule(rule))} already holds ${addition(placed)}. Its last cell, ${cellName(cell)}, must add ${total} − ${total - digit} = ${digit}.`,
  }),
};
