import { type Cell, type Digit, digitBit, digitSet, digitsOf, type House } from '@deduce/core/sudoku';
import { houseOf } from '../../board/classic.ts';
import { COLUMN, ROW } from '../../board/tables.ts';
import type { Phrases } from '../../words/phrases.ts';
import { fact, supposition } from '../../words/statement.ts';
import { makeStep, type Step } from '../step.ts';
import type { Technique, Wording } from '../technique.ts';
import { isConfined } from './deadly-pattern.ts';
import { danger } from './deadly-statements.ts';
import { rectanglesOf } from './unique-rectangle.ts';

function linesThrough(cell: Cell): House[] {
  return [houseOf(cell, ROW), houseOf(cell, COLUMN)];
}

function describe({ cells, marks, remove, detail: locked }: Step<Digit>, phrases: Phrases): Wording {
  const { cellList, cellName, claim, houseList } = phrases;
  const [first, one, opposite, other] = cells;
  const [{ digit }] = remove;
  const houses = linesThrough(opposite);
  const forced = [...remove, { cell: one, digit: locked }, { cell: other, digit: locked }, { cell: first, digit }];
  const filled = `If ${claim(remove[0])}, those two ${locked}s go in ${cellList([one, other])}, which leaves only the ${digit} for ${cellName(first)}.`;
  const verdict = `That is the pattern with two solutions, so ${claim(remove[0], false)}.`;
  return {
    look: ['Look at the rectangle from ', { cells: [first] }, ' to ', { cells: [opposite] }, '.'],
    reason: [
      danger(cells, digitSet([digit, locked]), marks, phrases),
      fact(`In ${houseList(houses)}, the ${locked} can go only in this rectangle.`, {
        houses,
        marks: marks.filter((mark) => mark.digit === locked && mark.cell !== first),
      }),
      supposition(filled, { cells, trues: forced }),
      fact(verdict, { cells, falses: remove }),
    ],
  };
}

/** A step's detail: the digit that has no place outside the rectangle. */
export const hiddenRectangle: Technique<Digit> = {
  id: 'hidden-rectangle',
  name: 'Hidden rectangle',
  summary:
    'One corner of a unique rectangle has only the candidates X and Y. In the row and the column of the opposite corner, X has no place outside the rectangle. A Y in that opposite corner would fill the rectangle with X and Y, which could swap places, so that Y can be removed.',
  needsUniqueness: true,
  find: (board, visit) =>
    rectanglesOf(board).some(({ corners, pair }) =>
      digitsOf(pair).some((locked) => {
        const opposite = corners[2];
        const remove = board.candidatesIn([opposite], pair & ~digitBit(locked));
        const isForced = linesThrough(opposite).every((line) => isConfined(board, locked, line, corners));
        if (remove.length === 0 || !isForced) return false;
        const marks = board.candidatesIn(corners, pair);
        return visit(makeStep(board, 'hidden-rectangle', 4.8, { remove, cells: corners, marks, detail: locked }));
      }),
    ),
  describe,
};
