import { type Cell, digitBit, type DigitSet, digitsOf } from '@deduce/core/sudoku';
import type { Board } from '../../board/board.ts';
import { cellAt, CELLS, columnOf, houseOf, rowOf } from '../../board/classic.ts';
import { COLUMN, REGION, ROW } from '../../board/tables.ts';
import type { Step } from '../step.ts';
import { type Technique, visitInOrder } from '../technique.ts';
import { type Deadly, type DeadlyPattern, deadlySteps, isConfined, patternOf, stepBy } from './deadly-pattern.ts';
import { describeDeadly } from './deadly-statements.ts';

/**
 * The rectangles in two regions from a corner with two candidates, which could still take those digits in turn.
 * The corners go round, so the third is opposite the first.
 */
export function rectanglesOf(board: Board): { corners: Cell[]; pair: DigitSet }[] {
  return board.cellsWith(2).flatMap((first) => {
    const pair = board.candidates[first];
    const [row, column] = [rowOf(first), columnOf(first)];
    return CELLS.filter(
      (cell) => (board.candidates[cell] & pair) !== 0 && rowOf(cell) !== row && columnOf(cell) !== column,
    )
      .map((opposite) => [first, cellAt(row, columnOf(opposite)), opposite, cellAt(rowOf(opposite), column)])
      .filter(([, one, opposite, other]) => {
        const sides = board.candidates[one] & board.candidates[other] & pair;
        const inTwoRegions =
          (houseOf(one, REGION) === houseOf(first, REGION)) !== (houseOf(other, REGION) === houseOf(first, REGION));
        return inTwoRegions && sides !== 0 && (sides | (board.candidates[opposite] & pair)) === pair;
      })
      .map((corners) => ({ corners, pair }));
  });
}

/** Type 6: the roof is a diagonal, and one digit of the pair must take one diagonal or the other. */
function byDiagonal(board: Board, pattern: DeadlyPattern): Step<Deadly>[] {
  const { cells, pair, roof } = pattern;
  if (roof.length !== 2 || roof.includes(cells[2])) return [];
  return digitsOf(pair).flatMap((locked) => {
    const houses = [ROW, COLUMN]
      .map((kind) => roof.map((cell) => houseOf(cell, kind)))
      .find((lines) => lines.every((line) => isConfined(board, locked, line, cells)));
    if (houses === undefined) return [];
    return stepBy(board, pattern, { type: 6, locked, houses }, board.candidatesIn(roof, digitBit(locked)));
  });
}

export const uniqueRectangle: Technique<Deadly> = {
  id: 'unique-rectangle',
  name: 'Unique rectangle',
  summary:
    'Four blank cells in two rows, two columns and two regions cannot end up holding just two digits: those could swap places, and a proper puzzle has only one solution. So at least one corner takes some other digit, and any candidate that would prevent it can be removed.',
  needsUniqueness: true,
  find: (board, visit) =>
    visitInOrder(
      rectanglesOf(board)
        .map(({ corners, pair }) => patternOf(board, corners, pair))
        .flatMap((pattern) => [...deadlySteps(board, pattern, false), ...byDiagonal(board, pattern)]),
      visit,
    ),
  describe: describeDeadly,
};
