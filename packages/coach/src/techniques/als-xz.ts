import { type Candidate, type Cell, CELLS, type DigitSet, digitsOf } from '@deduce/core/sudoku';
import { lowest, size, subsetsOf } from '../bits.ts';
import type { Board } from '../board.ts';
import { cellsAt, FIRST_REGION, HOUSE_BITS, HOUSE_CELLS, HOUSE_COUNT, PEER_BANDS, sharedHouses } from '../geometry.ts';
import { agree, cellList, digitList, numeral } from '../phrases.ts';
import { makeStep, type Step } from '../step.ts';
import { type Search, type Technique, visitInOrder } from '../technique.ts';

/** An almost locked set: cells of one house with one more digit between them than there are cells. */
interface Almost {
  cells: Cell[];
  digits: DigitSet;
}

interface Linked {
  sets: [Almost, Almost];
  /** The digits that at most one of the two sets can hold. */
  restricted: DigitSet;
}

/** The scale's ratings for a set of three or four cells with a cell of two candidates, by the most that a cell has. */
const WING_RATINGS: Record<number, Record<number, number>> = {
  3: { 2: 5.5, 3: 5.6, 4: 5.5 },
  4: { 2: 6.3, 3: 6.4, 4: 6.3, 5: 6.2 },
};
/** The scale has no other almost locked sets. It would need a chain about this hard. */
const OTHER_RATING = 7.3;

function setsOfSize(board: Board, count: number): Almost[] {
  if (count === 1)
    return CELLS.filter((cell) => size(board.candidates[cell]) === 2).map((cell) => ({
      cells: [cell],
      digits: board.candidates[cell],
    }));
  const sets: Almost[] = [];
  for (let house = 0; house < HOUSE_COUNT; house++) {
    for (const places of subsetsOf(board.blanks[house], count)) {
      let digits = 0;
      for (let rest = places; rest !== 0; rest &= rest - 1)
        digits |= board.candidates[HOUSE_CELLS[house * 9 + lowest(rest)]];
      if (size(digits) !== count + 1) continue;
      const cells = cellsAt(house, places);
      // A set in both a line and a region is listed once, for the line.
      if (house < FIRST_REGION || sharedHouses(cells) === 1 << house) sets.push({ cells, digits });
    }
  }
  return sets;
}

function restrictedDigits({ candidates }: Board, one: Almost, other: Almost): DigitSet {
  let digits = one.digits & other.digits;
  for (const near of one.cells) {
    for (const far of other.cells) {
      if (near === far) return 0;
      if ((HOUSE_BITS[near] & HOUSE_BITS[far]) === 0) digits &= ~(candidates[near] & candidates[far]);
    }
  }
  return digits;
}

/** Whether any of some digits has a place that sees all of its places among some cells. It allocates nothing. */
function threatens(board: Board, digits: DigitSet, cells: Cell[]): boolean {
  for (let rest = digits; rest !== 0; rest &= rest - 1) {
    for (let band = 0; band < 3; band++) {
      let victims = board.bands[lowest(rest) * 3 + band];
      for (const cell of cells)
        if ((board.candidates[cell] & rest & -rest) !== 0) victims &= PEER_BANDS[cell * 3 + band];
      if (victims !== 0) return true;
    }
  }
  return false;
}

function ratingOf(board: Board, one: Almost, other: Almost): number {
  const most = Math.max(...other.cells.map((cell) => size(board.candidates[cell])));
  return (one.cells.length === 1 ? WING_RATINGS[other.cells.length]?.[most] : undefined) ?? OTHER_RATING;
}

function stepOf(board: Board, one: Almost, other: Almost): Step<Linked> | undefined {
  const restricted = restrictedDigits(board, one, other);
  if (restricted === 0) return undefined;
  const cells = [...one.cells, ...other.cells];
  const isDouble = size(restricted) > 1;
  const threatensApart = (set: Almost): boolean => threatens(board, set.digits & ~restricted, set.cells);
  const shared = isDouble ? restricted : one.digits & other.digits & ~restricted;
  if (!threatens(board, shared, cells) && !(isDouble && (threatensApart(one) || threatensApart(other))))
    return undefined;
  const outside = (digits: DigitSet, holders: Cell[]): Candidate[] =>
    digitsOf(digits).flatMap((digit) =>
      board.seeingAll(
        digit,
        holders.filter((cell) => board.has(cell, digit)),
      ),
    );
  const all =
    size(restricted) === 1
      ? outside(one.digits & other.digits & ~restricted, cells)
      : [
          ...outside(restricted, cells),
          ...outside(one.digits & ~restricted, one.cells),
          ...outside(other.digits & ~restricted, other.cells),
        ];
  const remove = all.filter((a, index) => all.findIndex((b) => a.cell === b.cell && a.digit === b.digit) === index);
  if (remove.length === 0) return undefined;
  const detail: Linked = { sets: [one, other], restricted };
  return makeStep({
    technique: 'als-xz',
    rating: ratingOf(board, one, other),
    remove,
    cells,
    marks: board.candidatesIn(cells),
    detail,
  });
}

function stepsBetween(board: Board, smaller: Almost[], larger: Almost[]): Step<Linked>[] {
  const steps: Step<Linked>[] = [];
  smaller.forEach((one, index) => {
    for (let next = smaller === larger ? index + 1 : 0; next < larger.length; next++) {
      if (size(one.digits & larger[next].digits) < 2) continue;
      const step = stepOf(board, one, larger[next]);
      if (step !== undefined) steps.push(step);
    }
  });
  return steps;
}

/** A cell with two candidates and a set of `count` cells: a WXYZ-Wing for 3, a VWXYZ-Wing for 4. */
export function findWings(count: number): Search<Linked> {
  return (board, visit) => visitInOrder(stepsBetween(board, setsOfSize(board, 1), setsOfSize(board, count)), visit);
}

export const alsXz: Technique<Linked> = {
  id: 'als-xz',
  name: 'Almost locked sets',
  summary:
    'Cells of a house with just one more candidate than cells are almost locked: take one digit away and they hold all the rest. If only one of two such sets can hold X, the other is locked, so a digit Z that they share is in one of them.',
  find(board, visit) {
    const sets = Array.from({ length: 9 }, (_, count) => (count === 0 ? [] : setsOfSize(board, count)));
    for (let total = 3; total <= 16; total++) {
      for (let count = Math.max(1, total - 8); count <= total / 2; count++) {
        if (visitInOrder(stepsBetween(board, sets[count], sets[total - count]), visit)) return true;
      }
    }
    return false;
  },
  describe({ remove, cells, detail: { sets, restricted } }) {
    const [one, other] = sets.map(
      (set) =>
        `${cellList(set.cells)} ${agree(set.cells, 'holds one', `hold ${numeral(set.cells.length)}`)} of ${digitList(set.digits)}`,
    );
    const link = `${one}; ${other}. Every ${digitList(restricted)} of one set sees every one of the other, so only one set can have ${size(restricted) === 1 ? 'it' : 'each'}.`;
    const removed = digitList(remove.reduce((digits, { digit }) => digits | (1 << (digit - 1)), 0));
    return {
      look: `Look at ${cellList(sets[0].cells)} and at ${cellList(sets[1].cells)}.`,
      name: sets[0].cells.length === 1 ? { 4: 'WXYZ-Wing', 5: 'VWXYZ-Wing' }[cells.length] : undefined,
      reason:
        size(restricted) === 1
          ? `${link} The set without it holds all its other digits, so ${removed} must be in one of the sets.`
          : `${link} Each set thus has one of the two and all its other digits, which cannot go where they would take those places away.`,
    };
  },
};
