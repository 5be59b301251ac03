import type { Candidate, Digit, House } from '@deduce/core/sudoku';
import { firstDigit, lowest, size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { cellsIn, digitsIn, inCells } from '../../board/candidates.ts';
import { CELLS, DIGITS, sharedHouses } from '../../board/classic.ts';
import { agree, digitList, list, type Phrases } from '../../words/phrases.ts';
import { claimed, fact, type Statement } from '../../words/statement.ts';
import { nodeOf } from '../chains/link.ts';
import { conclusion } from '../chains/statements.ts';
import { makeStep, plusTenths, type Step } from '../step.ts';
import { removedBy } from '../subsets/naked-subset.ts';
import { type Technique, visitInOrder, type Wording } from '../technique.ts';
import { type Subset, subsetsWith } from './deadly-pattern.ts';
import { nakedSubsetWith } from './deadly-statements.ts';

/** A step's detail: how the grave is avoided, by the numbers that players give the types. Its marks are the extras. */
type Escape =
  | { type: 1 | 2 }
  | { type: 3; subset: Subset }
  /** One of the two cells must hold `locked`, which has no other place in their house. */
  | { type: 4; locked: Digit; house: House };

/** A grave with more cells than this to spare gives nothing that a person could use. */
const MAX_CELLS = 8;

/** Whether every digit would have two places in each house that lacks it, without some candidates. */
function isGraveWithout(board: Board, extras: Candidate[]): boolean {
  return DIGITS.every((digit) => {
    const cells = cellsIn(extras.filter((extra) => extra.digit === digit));
    return board.tables.houses.every((house) => {
      const places = board.placesOf(digit, house);
      return places === 0 || size(places & ~board.tables.placesIn(house, cells)) === 2;
    });
  });
}

/** The candidates without which each cell would have two, and each digit two places in a house, if there are such. */
function extrasOf(board: Board): Candidate[] | undefined {
  const large = CELLS.filter((cell) => size(board.candidates[cell]) > 2);
  if (large.length === 0 || large.length > MAX_CELLS || board.cellsWith(1).length > 0) return undefined;
  const isCrowded = ({ cell, digit }: Candidate): boolean =>
    board.tables.housesOf(cell).every((house) => size(board.placesOf(digit, house)) > 2);
  // Each large cell must give up all but two of its candidates, and nearly always only one choice of them is crowded.
  const choose = (index: number, extras: Candidate[]): Candidate[] | undefined => {
    if (index === large.length) return isGraveWithout(board, extras) ? extras : undefined;
    const own = board.candidatesIn([large[index]]).filter(isCrowded);
    const spare = own.length - (size(board.candidates[large[index]]) - 2);
    const ways = spare === 0 ? [own] : spare === 1 ? own.map((kept) => own.filter((each) => each !== kept)) : [];
    return ways.map((way) => choose(index + 1, [...extras, ...way])).find(Boolean);
  };
  return choose(0, []);
}

function stepsOf(board: Board, marks: Candidate[]): Step<Escape>[] {
  const cells = cellsIn(marks);
  const extras = digitsIn(marks);
  const stepOf = (rating: number, remove: Candidate[], detail: Escape): Step<Escape> => {
    const others = detail.type === 3 ? detail.subset.cells : [];
    return makeStep(board, 'bug', rating, { remove, cells: [...cells, ...others], marks, detail });
  };
  if (cells.length === 1) return [stepOf(5.6, board.candidatesIn(cells, ~extras), { type: 1 })];

  const steps = size(extras) === 1 ? [stepOf(5.7, board.seeingAll(firstDigit(extras), cells), { type: 2 })] : [];
  const common = board.candidates[cells[0]] & board.candidates[cells[1]] & ~extras;
  if (cells.length === 2 && size(common) === 1 && sharedHouses(cells) !== 0) {
    const remove = cells.flatMap((cell) => board.candidatesIn([cell], ~(common | digitsIn(marks, cell))));
    steps.push(stepOf(5.7, remove, { type: 4, locked: firstDigit(common), house: lowest(sharedHouses(cells)) }));
  }
  for (const subset of size(extras) > 1 ? subsetsWith(board, cells, extras) : []) {
    if (subset.cells.reduce((set, cell) => set | board.candidates[cell], 0) !== subset.digits) continue;
    const remove = removedBy(board, [...cells, ...subset.cells], subset.house, subset.digits);
    steps.push(stepOf(plusTenths(5.7, subset.cells.length), remove, { type: 3, subset }));
  }
  return steps.filter(({ remove }) => remove.length > 0);
}

function escapeStatements({ marks, remove, detail: escape }: Step<Escape>, phrases: Phrases): Statement[] {
  const { cellList, cellName, houseName } = phrases;
  const cells = cellsIn(marks);
  const claims = claimed(remove, false);
  const cases = cells.map((cell) => `${cellName(cell)} is ${digitList(digitsIn(marks, cell), 'or')}`);
  const lead = `So ${list(cases, 'or')}.`;
  if (escape.type === 2)
    return [conclusion(`So ${cellList(cells, 'or')} is ${marks[0].digit}.`, marks.map(nodeOf), remove, phrases)];
  const opening = fact(lead, { cells, marks, claims: escape.type === 1 ? claims : [] });
  if (escape.type === 3) return [opening, nakedSubsetWith(cells, escape.subset, remove, phrases)];
  if (escape.type !== 4) return [opening];
  const { locked, house } = escape;
  const text = `Whichever cell that is, the other is ${locked}, which has no other place in ${houseName(house)}. That leaves neither of them room for any other candidate.`;
  return [opening, fact(text, { houses: [house], cells, marks: [...marks, ...inCells(locked, cells)], claims })];
}

function describe(step: Step<Escape>, phrases: Phrases): Wording {
  const { marks, detail } = step;
  const cells = cellsIn(marks);
  const extras = list(marks.map(({ cell, digit }) => `the ${digit} in ${phrases.cellName(cell)}`));
  const grave = `Without ${extras}, every blank cell would have two candidates, and every missing digit two places in each row, column and region.`;
  const twin =
    'In a solution of such a grid, every blank cell could change to its other candidate and give a second solution. This puzzle has just one.';
  const verb = agree(cells, 'has', 'have');
  return {
    look: ['Nearly every blank cell has two candidates. Look at ', { cells }, `, which ${verb} more.`],
    name: `Bivalue universal grave, type ${detail.type}`,
    reason: [fact(grave, { cells, marks }), fact(twin), ...escapeStatements(step, phrases)],
  };
}

export const bug: Technique<Escape> = {
  id: 'bug',
  name: 'Bivalue universal grave',
  summary:
    'Suppose that every blank cell had two candidates, and every missing digit two places in each row, column and region. Such a grid, called a BUG for short, never has exactly one solution. So when only a few extra candidates keep a proper puzzle from being one, at least one of those is true.',
  needsUniqueness: true,
  find(board, visit) {
    const extras = extrasOf(board);
    return extras !== undefined && visitInOrder(stepsOf(board, extras), visit);
  },
  describe,
};
