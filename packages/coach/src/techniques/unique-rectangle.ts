import {
  type Cell,
  cellAt,
  CELLS,
  columnOf,
  type DigitSet,
  digitsOf,
  housesOf,
  regionOf,
  rowOf,
} from '@deduce/core/sudoku';
import { size } from '../bits.ts';
import type { Board } from '../board.ts';
import { placesIn } from '../geometry.ts';
import type { Step } from '../step.ts';
import { type Technique, visitInOrder } from '../technique.ts';
import { type Deadly, deadlyStep, deadlySteps, describeDeadly } from './deadly-pattern.ts';

/**
 * The rectangles in two regions from a corner with two candidates, which could still take those digits in turn.
 * The corners go round, so the third is opposite the first.
 */
export function rectanglesOf(board: Board): { corners: Cell[]; pair: DigitSet }[] {
  return CELLS.filter((cell) => size(board.candidates[cell]) === 2).flatMap((first) => {
    const pair = board.candidates[first];
    const [row, column] = [rowOf(first), columnOf(first)];
    return CELLS.filter(
      (cell) => (board.candidates[cell] & pair) !== 0 && rowOf(cell) !== row && columnOf(cell) !== column,
    )
      .map((opposite) => [first, cellAt(row, columnOf(opposite)), opposite, cellAt(rowOf(opposite), column)])
      .filter(([, one, opposite, other]) => {
        const sides = board.candidates[one] & board.candidates[other] & pair;
        const inTwoRegions = (regionOf(one) === regionOf(first)) !== (regionOf(other) === regionOf(first));
        return inTwoRegions && sides !== 0 && (sides | (board.candidates[opposite] & pair)) === pair;
      })
      .map((corners) => ({ corners, pair }));
  });
}

/** Whether a digit has no place outside a rectangle in the row (0) or the column (1) of one corner. */
export function isConfined(board: Board, digit: number, corners: Cell[], corner: Cell, kind: 0 | 1): boolean {
  const house = housesOf(corner)[kind];
  return (board.placesOf(digit, house) & ~placesIn(house, corners)) === 0;
}

function type6Steps(board: Board, corners: Cell[], pair: DigitSet): Step<Deadly>[] {
  const roof = [corners[1], corners[3]];
  if (board.candidates[corners[2]] !== pair || roof.some((cell) => (board.candidates[cell] & ~pair) === 0)) return [];
  const extras = (board.candidates[roof[0]] | board.candidates[roof[1]]) & ~pair;
  return digitsOf(pair)
    .filter((digit) =>
      ([0, 1] as const).some((kind) => roof.every((cell) => isConfined(board, digit, corners, cell, kind))),
    )
    .map((locked) =>
      deadlyStep(board, corners, board.candidatesIn(roof, 1 << (locked - 1)), { pair, roof, extras, type: 6, locked }),
    )
    .filter(({ remove }) => remove.length > 0);
}

export const uniqueRectangle: Technique<Deadly> = {
  id: 'unique-rectangle',
  name: 'Unique rectangle',
  summary:
    'Four blank cells in two rows, two columns and two regions cannot all come down to the same two digits: those could be swapped, and a proper puzzle has one solution. Whatever would lead to that is false.',
  needsUniqueness: true,
  find: (board, visit) =>
    visitInOrder(
      rectanglesOf(board).flatMap(({ corners, pair }) => [
        ...deadlySteps(board, corners, pair, false),
        ...type6Steps(board, corners, pair),
      ]),
      visit,
    ),
  describe: describeDeadly,
};
