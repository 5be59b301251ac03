import { BLANK, type Candidate, type Cell, type Digit, digitBit, digitsOf } from '@deduce/core/sudoku';
import { size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { cellsIn, digitsIn } from '../../board/candidates.ts';
import { cellAt, CELLS, columnOf, houseOf, rowOf } from '../../board/classic.ts';
import { REGION } from '../../board/tables.ts';
import { digitList, list, type Phrases } from '../../words/phrases.ts';
import { fact, type Statement, supposition } from '../../words/statement.ts';
import { nodeOf } from '../chains/link.ts';
import { conclusions } from '../chains/statements.ts';
import { makeStep, type Step } from '../step.ts';
import { type Technique, visitInOrder } from '../technique.ts';

/** A rectangle that must not end up with two digits on its diagonals. */
interface Avoidable {
  placed: Candidate[];
  /** What the blank corners would have to be for that. */
  fatal: Candidate[];
  /** In type 2, the only other candidate of both blank corners. */
  extra?: Digit;
}

/** The rectangles in two regions that have this side, as their other two corners, each beside its own end of it. */
function oppositeSides(one: Cell, other: Cell): Cell[][] {
  const isRow = rowOf(one) === rowOf(other);
  if (!isRow && columnOf(one) !== columnOf(other)) return [];
  const moved = (cell: Cell, line: number): Cell => (isRow ? cellAt(line, columnOf(cell)) : cellAt(rowOf(cell), line));
  return Array.from({ length: 9 }, (_, line) => [moved(one, line), moved(other, line)]).filter(
    ([near]) =>
      near !== one &&
      (houseOf(near, REGION) === houseOf(one, REGION)) !== (houseOf(other, REGION) === houseOf(one, REGION)),
  );
}

function stepOf(board: Board, side: Cell[], [near, far]: Cell[]): Step<Avoidable>[] {
  const [one, other] = side.map((cell) => ({ cell, digit: board.grid[cell] }));
  const corners = [one, other, { cell: far, digit: one.digit }, { cell: near, digit: other.digit }];
  const placed = corners.filter(({ cell, digit }) => board.grid[cell] === digit && board.givens[cell] === BLANK);
  const fatal = corners.filter(({ cell, digit }) => board.has(cell, digit));
  if (placed.length + fatal.length < corners.length || fatal.length === 0) return [];
  const extras = fatal.map(({ cell, digit }) => board.candidates[cell] & ~digitBit(digit));
  const extra =
    fatal.length === 2 && extras[0] === extras[1] && size(extras[0]) === 1 ? digitsOf(extras[0])[0] : undefined;
  const remove = fatal.length === 1 ? fatal : extra === undefined ? [] : board.seeingAll(extra, [near, far]);
  if (remove.length === 0) return [];
  const cells = corners.map(({ cell }) => cell);
  const detail = { placed, fatal, extra };
  return [makeStep(board, 'avoidable-rectangle', 4.5, { remove, cells, marks: fatal, detail })];
}

function ending({ remove, detail: { fatal, extra } }: Step<Avoidable>, phrases: Phrases): Statement[] {
  if (extra === undefined) {
    const claims = [{ ...fatal[0], isTrue: false }];
    return [fact(`The puzzle has only one solution, so ${phrases.claim(fatal[0], false)}.`, { claims })];
  }
  const escapes = fatal.map(({ cell }) => nodeOf({ cell, digit: extra }));
  return conclusions('The puzzle has only one solution, so', [escapes], remove, phrases);
}

export const avoidableRectangle: Technique<Avoidable> = {
  id: 'avoidable-rectangle',
  name: 'Avoidable rectangle',
  summary:
    'Four cells in two rows, two columns and two regions, none of them a given, cannot end up holding just two digits: those could be swapped for a second solution. That holds even when you have filled in some of the four.',
  needsUniqueness: true,
  find(board, visit) {
    const isPlaced = (cell: Cell): boolean => board.grid[cell] !== BLANK && board.givens[cell] === BLANK;
    const sides = CELLS.filter(isPlaced).flatMap((one) =>
      board.geometry
        .peersOf(one)
        .filter((other) => other > one && isPlaced(other))
        .map((other) => [one, other]),
    );
    // Three placed corners have two placed sides, so only rows are needed for those.
    const steps = sides.flatMap((side) =>
      oppositeSides(side[0], side[1])
        .flatMap((opposite) => stepOf(board, side, opposite))
        .filter(({ detail }) => detail.extra !== undefined || rowOf(side[0]) === rowOf(side[1])),
    );
    return visitInOrder(steps, visit);
  },
  describe(step, phrases) {
    const { claim } = phrases;
    const { cells, detail } = step;
    const { placed, fatal, extra } = detail;
    const filled = cellsIn(placed);
    const pair = digitList(digitsIn(placed));
    const opening = `${list(placed.map((each) => claim(each)))}, and ${filled.length === 2 ? 'neither' : 'none of them'} is a given.`;
    const danger = `If ${list(fatal.map((each) => claim(each)))}, the ${pair} could swap places in these four cells, and the puzzle would have a second solution.`;
    return {
      look: ['Look at the rectangle from ', { cells: [cells[0]] }, ' to ', { cells: [cells[2]] }, '.'],
      name: `Avoidable rectangle, type ${extra === undefined ? 1 : 2}`,
      reason: [
        fact(opening, { cells: filled }),
        supposition(danger, { cells, trues: fatal }),
        ...ending(step, phrases),
      ],
    };
  },
};
