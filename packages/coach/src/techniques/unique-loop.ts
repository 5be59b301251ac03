import { type Cell, CELLS, type DigitSet } from '@deduce/core/sudoku';
import { lowest, size } from '../bits.ts';
import type { Board } from '../board.ts';
import { CELL_HOUSES, HOUSE_BITS, HOUSE_CELLS } from '../geometry.ts';
import type { Step } from '../step.ts';
import type { Search, Technique } from '../technique.ts';
import { type Deadly, deadlySteps, describeDeadly } from './deadly-pattern.ts';

/**
 * The loops through a cell of two candidates. Cells take the two digits in turn, so the loop is deadly when the odd
 * cells and the even cells each meet the same houses, once.
 */
function loopsFrom(board: Board, start: Cell): Cell[][] {
  const pair = board.candidates[start];
  const [one, other] = [lowest(pair) + 1, lowest(pair & (pair - 1)) + 1];
  const loops: Cell[][] = [];
  const path = [start];
  const extend = (own: number, opposite: number, extras: DigitSet, roofCount: number): void => {
    if (own === opposite) return void loops.push([...path]);
    const last = path[path.length - 1];
    for (let at = last * 3; at < last * 3 + 3; at++) {
      const house = CELL_HOUSES[at];
      if ((own & (1 << house)) !== 0) continue;
      for (let rest = board.placesOf(one, house) & board.placesOf(other, house); rest !== 0; rest &= rest - 1) {
        const cell = HOUSE_CELLS[house * 9 + lowest(rest)];
        const more = board.candidates[cell] & ~pair;
        // A loop is met from its first cell of two candidates only.
        if ((own & HOUSE_BITS[cell]) !== 0 || (more === 0 && cell < start) || path.includes(cell)) continue;
        if (more !== 0 && roofCount >= 2 && size(extras | more) > 1) continue;
        path.push(cell);
        extend(opposite, own | HOUSE_BITS[cell], extras | more, roofCount + (more === 0 ? 0 : 1));
        path.pop();
      }
    }
  };
  extend(0, HOUSE_BITS[start], 0, 0);
  return [...new Map(loops.map((loop) => [loop.toSorted((a, b) => a - b).join(), loop])).values()];
}

/** Rectangles and longer loops as the rating scale has them: with both digits still in every cell. */
export const findLoops: Search<Deadly> = (board, visit) =>
  CELLS.filter((cell) => size(board.candidates[cell]) === 2)
    .flatMap((start) =>
      loopsFrom(board, start).flatMap((loop) => deadlySteps(board, loop, board.candidates[start], true)),
    )
    .sort(
      (a: Step<Deadly>, b: Step<Deadly>) => a.rating - b.rating || (a.detail.type % 5 || 2) - (b.detail.type % 5 || 2),
    )
    .some((step) => visit(step));

export const uniqueLoop: Technique<Deadly> = {
  id: 'unique-loop',
  name: 'Unique loop',
  summary:
    'Six or more cells, two in every house that they touch, cannot all come down to the same two digits: those could be swapped, and a proper puzzle has one solution. Something else must be true in the loop.',
  needsUniqueness: true,
  find: (board, visit) => findLoops(board, (step) => step.technique === 'unique-loop' && visit(step)),
  describe: describeDeadly,
};
