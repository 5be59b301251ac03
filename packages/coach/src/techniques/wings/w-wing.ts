import { type Cell, type Digit, digitsOf, symbolOf } from '@deduce/core/sudoku';
import { size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { cellsIn } from '../../board/candidates.ts';
import type { Phrases } from '../../words/phrases.ts';
import { fact, supposition } from '../../words/statement.ts';
import { eureka } from '../chains/eureka.ts';
import { linksAlong, nodeOf } from '../chains/link.ts';
import { conclusion } from '../chains/statements.ts';
import { makeStep, type Step } from '../step.ts';
import type { Technique, Wording } from '../technique.ts';

function wingOf(board: Board, one: Cell, other: Cell, linking: Digit, digit: Digit): Step | undefined {
  const { houses, sees } = board.tables;
  const remove = board.seeingAll(digit, [one, other]);
  for (const house of remove.length > 0 ? houses : []) {
    if (size(board.placesOf(linking, house)) !== 2) continue;
    const pair = board.cellsOf(linking, house);
    const bridge = [pair, pair.toReversed()].find(([near, far]) => sees(one, near) && sees(other, far));
    if (bridge === undefined || pair.includes(one) || pair.includes(other)) continue;
    const cells = [one, ...bridge, other];
    const marks = [{ cell: one, digit }, ...cells.map((cell) => ({ cell, digit: linking })), { cell: other, digit }];
    const links = marks.slice(1).map((to, index) => ({ from: marks[index], to, strong: index % 2 === 0 }));
    return makeStep(board, 'w-wing', 4.4, { remove, houses: [house], marks, links });
  }
  return undefined;
}

function describe(step: Step, phrases: Phrases): Wording {
  const { cellList, houseName, tables } = phrases;
  const { houses, marks, links, remove } = step;
  const [start, one, near, far, other, end] = marks;
  const [wings, bridge] = [cellsIn([one, other]), cellsIn([near, far])];
  const pattern = `${cellList(wings)} are each ${symbolOf(one.digit)} or ${symbolOf(start.digit)}. In ${houseName(houses[0])}, the ${symbolOf(one.digit)} can go only in ${cellList(bridge, 'or')}.`;
  const clash = `If ${cellList(wings)} were both ${symbolOf(one.digit)}, they would rule out ${cellList(bridge)}, and ${houseName(houses[0])} would have no ${symbolOf(one.digit)}.`;
  return {
    look: ['Look at ', { cells: wings }, '.'],
    reason: [
      fact(pattern, { houses, cells: step.cells, marks, links: [links[2]] }),
      supposition(clash, {
        houses,
        trues: [one, other],
        falses: [near, far],
        links: [links[1], { from: other, to: far, strong: false }],
      }),
      conclusion(`So ${cellList(wings, 'or')} is ${symbolOf(start.digit)}.`, [start, end].map(nodeOf), remove, phrases),
    ],
    notation: eureka({ links: linksAlong(marks, tables), isLoop: false }, step, phrases),
  };
}

export const wWing: Technique = {
  id: 'w-wing',
  name: 'W-Wing',
  summary:
    'Two cells have the same two candidates, X and Y. Between them they see every place for X in some row, column or region, so they cannot both be X. So one of them is Y, and a cell that sees both cannot be Y.',
  find(board, visit) {
    const { sees } = board.tables;
    const pairs = board.cellsWith(2);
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
  describe,
};
