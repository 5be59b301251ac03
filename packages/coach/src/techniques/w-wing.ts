import { type Cell, cellName, CELLS, type Digit, digitsOf, houseName } from '@deduce/core/sudoku';
import { size } from '../bits.ts';
import type { Board } from '../board.ts';
import { HOUSE_ORDER, sees } from '../geometry.ts';
import { cellList } from '../phrases.ts';
import { makeStep, type Step } from '../step.ts';
import type { Technique } from '../technique.ts';
import { chainLinks } from './chain.ts';

function wingOf(board: Board, one: Cell, other: Cell, linking: Digit, digit: Digit): Step<null> | undefined {
  const remove = board.seeingAll(digit, [one, other]);
  for (const house of remove.length > 0 ? HOUSE_ORDER : []) {
    if (size(board.placesOf(linking, house)) !== 2) continue;
    const pair = board.cellsOf(linking, house);
    const bridge = [pair, pair.toReversed()].find(([near, far]) => sees(one, near) && sees(other, far));
    if (bridge === undefined || pair.includes(one) || pair.includes(other)) continue;
    const cells = [one, ...bridge, other];
    const marks = [{ cell: one, digit }, ...cells.map((cell) => ({ cell, digit: linking })), { cell: other, digit }];
    return makeStep({
      technique: 'w-wing',
      rating: 4.4,
      remove,
      houses: [house],
      cells,
      marks,
      links: chainLinks(marks),
      detail: null,
    });
  }
  return undefined;
}

export const wWing: Technique<null> = {
  id: 'w-wing',
  name: 'W-Wing',
  summary:
    'Two cells are each X or Y. If both were X, some house would have no place for its X. So one of them is Y, and a cell that sees both cannot be Y.',
  find(board, visit) {
    const pairs = CELLS.filter((cell) => size(board.candidates[cell]) === 2);
    return pairs.some((one) =>
      pairs.some((other) => {
        if (other <= one || board.candidates[one] !== board.candidates[other] || sees(one, other)) return false;
        const [x, y] = digitsOf(board.candidates[one]);
        return [wingOf(board, one, other, x, y), wingOf(board, one, other, y, x)].some(
          (step) => step !== undefined && visit(step),
        );
      }),
    );
  },
  describe: ({ houses: [house], cells: [one, near, far, other], marks: [{ digit }, { digit: linking }] }) => ({
    look: `Look at ${cellName(one)} and ${cellName(other)}.`,
    reason: `${cellList([one, other])} are each ${linking} or ${digit}. They cannot both be ${linking}: that would rule out ${cellList([near, far])}, the only places for it in ${houseName(house)}. So one of them is ${digit}, and no cell that sees both can be.`,
  }),
};
