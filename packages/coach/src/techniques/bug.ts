import { type Candidate, type Cell, cellName, CELLS, type DigitSet, houseName } from '@deduce/core/sudoku';
import { lowest, size } from '../bits.ts';
import type { Board } from '../board.ts';
import { CELL_HOUSES, HOUSE_COUNT, placesIn, sharedHouses } from '../geometry.ts';
import { cellList, claim, digitList, list } from '../phrases.ts';
import { makeStep, plusTenths, type Step } from '../step.ts';
import { type Technique, visitInOrder } from '../technique.ts';
import { removedBy, type Subset, subsetsWith } from './deadly-pattern.ts';

interface Grave {
  type: number;
  subset?: Subset;
  /** For type 4, the digit that one of the two cells must hold. */
  locked?: DigitSet;
}

/** A grave with more cells than this to spare gives nothing that a person could use. */
const MAX_CELLS = 8;

/** The candidates without which each cell would have two, and each digit two places in a house, if there are such. */
function extrasOf(board: Board): Candidate[] | undefined {
  const large = CELLS.filter((cell) => size(board.candidates[cell]) > 2);
  if (large.length === 0 || large.length > MAX_CELLS || CELLS.some((cell) => size(board.candidates[cell]) === 1))
    return undefined;
  const isCrowded = ({ cell, digit }: Candidate): boolean =>
    [0, 1, 2].every((kind) => size(board.placesOf(digit, CELL_HOUSES[cell * 3 + kind])) > 2);
  const choices = board.candidatesIn(large).filter(isCrowded);
  const isGrave = (extras: Candidate[]): boolean =>
    board.places.every((places, index) => {
      if (size(places) < 3)
        return (
          size(places) !== 1 &&
          extras.every(
            ({ cell, digit }) =>
              (digit - 1) * HOUSE_COUNT + (index % HOUSE_COUNT) !== index ||
              placesIn(index % HOUSE_COUNT, [cell]) === 0,
          )
        );
      const cells = extras.filter(({ digit }) => digit - 1 === Math.floor(index / HOUSE_COUNT)).map(({ cell }) => cell);
      return size(places & ~placesIn(index % HOUSE_COUNT, cells)) === 2;
    });
  // Each large cell must give up all but two of its candidates, and nearly always only one choice of them is crowded.
  const choose = (index: number, extras: Candidate[]): Candidate[] | undefined => {
    if (index === large.length) return isGrave(extras) ? extras : undefined;
    const own = choices.filter(({ cell }) => cell === large[index]);
    const spare = own.length - (size(board.candidates[large[index]]) - 2);
    const ways = spare === 0 ? [own] : spare === 1 ? own.map((kept) => own.filter((each) => each !== kept)) : [];
    return ways.reduce<Candidate[] | undefined>(
      (found, way) => found ?? choose(index + 1, [...extras, ...way]),
      undefined,
    );
  };
  return choose(0, []);
}

function stepsOf(board: Board, marks: Candidate[]): Step<Grave>[] {
  const cells = [...new Set(marks.map(({ cell }) => cell))];
  const extrasIn = (some: Cell[]): DigitSet =>
    marks.reduce((set, { cell, digit }) => (some.includes(cell) ? set | (1 << (digit - 1)) : set), 0);
  const extras = extrasIn(cells);
  const stepOf = (rating: number, remove: Candidate[], detail: Grave): Step<Grave> =>
    makeStep({ technique: 'bug', rating, remove, cells: [...cells, ...(detail.subset?.cells ?? [])], marks, detail });
  if (cells.length === 1) return [stepOf(5.6, board.candidatesIn(cells, ~extras), { type: 1 })];

  const steps = size(extras) === 1 ? [stepOf(5.7, board.seeingAll(lowest(extras) + 1, cells), { type: 2 })] : [];
  const locked = board.candidates[cells[0]] & board.candidates[cells[1]] & ~extras;
  if (cells.length === 2 && size(locked) === 1 && sharedHouses(cells) !== 0) {
    steps.push(
      stepOf(
        5.7,
        cells.flatMap((cell) => board.candidatesIn([cell], ~(locked | extrasIn([cell])))),
        { type: 4, locked },
      ),
    );
  }
  for (const subset of size(extras) > 1 ? subsetsWith(board, cells, extras) : []) {
    if (subset.cells.reduce((set, cell) => set | board.candidates[cell], 0) !== subset.digits) continue;
    steps.push(stepOf(plusTenths(5.7, subset.cells.length), removedBy(board, cells, subset), { type: 3, subset }));
  }
  return steps.filter(({ remove }) => remove.length > 0);
}

export const bug: Technique<Grave> = {
  id: 'bug',
  name: 'Bivalue universal grave',
  summary:
    'If every blank cell had two candidates, and every digit two places in each house, there would be two solutions or none. When only a few candidates stand between the grid and that, one of them is true.',
  needsUniqueness: true,
  find(board, visit) {
    const extras = extrasOf(board);
    return extras !== undefined && visitInOrder(stepsOf(board, extras), visit);
  },
  describe({ cells, marks, detail: { type, subset, locked } }) {
    const grave = `Unless ${list(
      marks.map((mark) => claim(mark)),
      'or',
    )}, every blank cell has two candidates and every digit two places in each house. Such a grid never has exactly one solution.`;
    let rest = '';
    if (type === 2) rest = ` So no cell that sees ${cellList(cells)} can be ${marks[0].digit}.`;
    if (subset !== undefined)
      rest = ` With ${cellList(subset.cells)}, that uses up ${digitList(subset.digits)} in ${houseName(subset.house)}.`;
    if (locked !== undefined)
      rest = ` The other of the two cells must take the ${digitList(locked)}, which has no other place in their house.`;
    return {
      look: `Nearly every blank cell has two candidates. Look at ${cellName(cells[0])}, which has more.`,
      name: `Bivalue universal grave, type ${type}`,
      reason: grave + rest,
    };
  },
};
