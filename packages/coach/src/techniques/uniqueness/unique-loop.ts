import type { Cell, DigitSet } from '@deduce/core/sudoku';
import { firstDigit, size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { housesAt, type HouseSet } from '../../board/classic.ts';
import type { Step } from '../step.ts';
import type { Search, Technique } from '../technique.ts';
import { type Deadly, deadlySteps, patternOf } from './deadly-pattern.ts';
import { describeDeadly } from './deadly-statements.ts';

/**
 * The loops through a cell of two candidates. Cells take the two digits in turn, so the loop is deadly when the odd
 * cells and the even cells each meet the same houses, once.
 */
function loopsFrom(board: Board, start: Cell): Cell[][] {
  const pair = board.candidates[start];
  const [one, other] = [firstDigit(pair), firstDigit(pair & (pair - 1))];
  const loops: Cell[][] = [];
  const path = [start];
  const extend = (own: HouseSet, opposite: HouseSet, extras: DigitSet, roofCount: number): void => {
    if (own === opposite) return void loops.push([...path]);
    const last = path[path.length - 1];
    for (const house of board.tables.housesOf(last)) {
      if ((own & (1 << house)) !== 0) continue;
      for (let rest = board.placesOf(one, house) & board.placesOf(other, house); rest !== 0; rest &= rest - 1) {
        const cell = board.tables.firstCellAt(house, rest);
        const more = board.candidates[cell] & ~pair;
        // A loop is met from its first cell of two candidates only.
        if ((own & housesAt(cell)) !== 0 || (more === 0 && cell < start) || path.includes(cell)) continue;
        if (more !== 0 && roofCount >= 2 && size(extras | more) > 1) continue;
        path.push(cell);
        extend(opposite, own | housesAt(cell), extras | more, roofCount + (more === 0 ? 0 : 1));
        path.pop();
      }
    }
  };
  extend(0, housesAt(start), 0, 0);
  return [...new Map(loops.map((loop) => [loop.toSorted((a, b) => a - b).join(), loop])).values()];
}

/** The scale counts type 5 as type 2, and of equal ratings takes the lowest type. */
function typeOnScale({ detail: { escape } }: Step<Deadly>): number {
  return escape.type === 5 ? 2 : escape.type;
}

/** Rectangles and longer loops as the rating scale has them: with both digits still in every cell. */
export const findUniqueLoops: Search<Deadly> = (board, visit) =>
  board
    .cellsWith(2)
    .flatMap((start) =>
      loopsFrom(board, start).flatMap((loop) =>
        deadlySteps(board, patternOf(board, loop, board.candidates[start]), true),
      ),
    )
    .sort((a, b) => a.rating - b.rating || typeOnScale(a) - typeOnScale(b))
    .some((step) => visit(step));

export const uniqueLoop: Technique<Deadly> = {
  id: 'unique-loop',
  name: 'Unique loop',
  summary:
    'This is a unique rectangle drawn out to six or more cells, with two in every row, column and region that it touches. They cannot end up holding just two digits, which could swap places all round the loop. So at least one of them takes some other digit.',
  needsUniqueness: true,
  find: (board, visit) => findUniqueLoops(board, (step) => step.technique === 'unique-loop' && visit(step)),
  describe: describeDeadly,
};
