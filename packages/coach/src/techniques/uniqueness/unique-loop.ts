import type { Cell, DigitSet } from '@deduce/core/sudoku';
import { firstDigit, lastDigit, lowest, size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { housesAt, type HouseSet } from '../../board/classic.ts';
import { withChanges } from '../fruitless.ts';
import type { Step } from '../step.ts';
import type { Search, Technique } from '../technique.ts';
import { type Deadly, deadlySteps, patternOf } from './deadly-pattern.ts';
import { describeDeadly } from './deadly-statements.ts';

/** Whether each house of a cell of two candidates has another cell with both, as a loop needs. */
function hasPartners(board: Board, cell: Cell): boolean {
  const pair = board.candidates[cell];
  for (const house of board.tables.housesOf(cell))
    if (size(board.placesOf(firstDigit(pair), house) & board.placesOf(lastDigit(pair), house)) < 2) return false;
  return true;
}

/**
 * The loops through a cell of two candidates that meet a `changed` house. Cells take the two digits in turn, so the loop is deadly when the odd
 * cells and the even cells each meet the same houses, once.
 */
function loopsFrom(board: Board, start: Cell, changed: HouseSet): Cell[][] {
  const pair = board.candidates[start];
  const one = firstDigit(pair);
  const other = lastDigit(pair);
  const loops: Cell[][] = [];
  const path = [start];
  const extend = (own: HouseSet, opposite: HouseSet, extras: DigitSet, roofCount: number): void => {
    if (own === opposite) {
      if ((own & changed) === 0) return;
      // A loop is met in each direction, and the last is kept.
      const known = loops.findIndex((loop) => loop.length === path.length && loop.every((cell) => path.includes(cell)));
      loops[known < 0 ? loops.length : known] = path.slice();
      return;
    }
    for (let houses = housesAt(path[path.length - 1]) & ~own; houses !== 0; houses &= houses - 1) {
      const house = lowest(houses);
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
  if (hasPartners(board, start)) extend(0, housesAt(start), 0, 0);
  return loops;
}

/** The scale counts type 5 as type 2, and of equal ratings takes the lowest type. */
function typeOnScale({ detail: { escape } }: Step<Deadly>): number {
  return escape.type === 5 ? 2 : escape.type;
}

/** Rectangles and longer loops as the rating scale has them: with both digits still in every cell. */
export const findUniqueLoops: Search<Deadly> = withChanges((board, changed, visit) => {
  const houses = changed.cells().reduce((all, cell) => all | housesAt(cell), 0);
  const steps: Step<Deadly>[] = [];
  for (const start of board.cellsWith(2))
    for (const loop of loopsFrom(board, start, houses))
      steps.push(...deadlySteps(board, patternOf(board, loop, board.candidates[start]), true));
  return steps.sort((a, b) => a.rating - b.rating || typeOnScale(a) - typeOnScale(b)).some((step) => visit(step));
});

export const uniqueLoop: Technique<Deadly> = {
  id: 'unique-loop',
  name: 'Unique loop',
  summary:
    'This is a unique rectangle drawn out to six or more cells, with two in every row, column and region that it touches. They cannot end up holding just two digits, which could swap places all round the loop. So at least one of them takes some other digit.',
  needsUniqueness: true,
  find: (board, visit) => findUniqueLoops(board, (step) => step.technique === 'unique-loop' && visit(step)),
  describe: describeDeadly,
};
