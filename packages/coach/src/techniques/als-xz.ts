import { type Cell, CELLS, DIGITS, type DigitSet } from '@deduce/core/sudoku';
import { lowest, size } from '../bits.ts';
import type { Board } from '../board.ts';
import { housesAt, peerSet } from '../geometry.ts';
import { makeStep, type Step } from '../step.ts';
import { type Search, type Technique, visitInOrder } from '../technique.ts';
import { type AlmostLockedSet, almostLockedSets, setsOfSize } from './chains/almost-locked-set.ts';
import { describeSets, type Linked, outcomesOf } from './chains/linked-sets.ts';
import { distinct } from './chains/steps.ts';

/** The scale's ratings for a set of three or four cells with a cell of two candidates, by the most that a cell has. */
const WING_RATINGS: Record<number, Record<number, number>> = {
  3: { 2: 5.5, 3: 5.6, 4: 5.5 },
  4: { 2: 6.3, 3: 6.4, 4: 6.3, 5: 6.2 },
};
/** The scale has no other almost locked sets. It would need a chain about this hard. */
const OTHER_RATING = 7.3;

function restrictedDigits({ candidates }: Board, one: AlmostLockedSet, other: AlmostLockedSet): DigitSet {
  let digits = one.digits & other.digits;
  for (const near of one.cells) {
    for (const far of other.cells) {
      if (near === far) return 0;
      if ((housesAt(near) & housesAt(far)) === 0) digits &= ~(candidates[near] & candidates[far]);
    }
    if (digits === 0) return 0;
  }
  return digits;
}

/** Whether any of some digits has a place that sees all of its places in some cells. It spares most pairs the full work. */
function threatens(board: Board, digits: DigitSet, cells: Cell[]): boolean {
  for (let rest = digits; rest !== 0; rest &= rest - 1) {
    const digit = lowest(rest) + 1;
    let victims = board.cellSetOf(digit);
    for (const cell of cells) if (board.has(cell, digit)) victims = victims.and(peerSet(cell));
    if (!victims.isEmpty()) return true;
  }
  return false;
}

function ratingOf(one: AlmostLockedSet, other: AlmostLockedSet): number {
  const most = Math.max(...other.candidates.map(size));
  return (one.cells.length === 1 ? WING_RATINGS[other.cells.length]?.[most] : undefined) ?? OTHER_RATING;
}

function stepOf(board: Board, one: AlmostLockedSet, other: AlmostLockedSet): Step<Linked> | undefined {
  const restricted = restrictedDigits(board, one, other);
  if (restricted === 0) return undefined;
  const cells = [...one.cells, ...other.cells];
  const shared = one.digits & other.digits & ~restricted;
  if (size(restricted) === 1 && !threatens(board, shared, cells)) return undefined;
  const detail: Linked = { sets: [one, other], restricted };
  const remove = distinct(
    outcomesOf(detail).flatMap((nodes) =>
      board.seeingAll(
        nodes[0].digit,
        nodes.flatMap((node) => node.cells),
      ),
    ),
  );
  if (remove.length === 0) return undefined;
  const marks = board.candidatesIn(cells);
  return makeStep({ technique: 'als-xz', rating: ratingOf(one, other), remove, cells, marks, detail });
}

function stepsBetween(board: Board, smaller: AlmostLockedSet[], larger: AlmostLockedSet[]): Step<Linked>[] {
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

/**
 * A board can have thousands of pairs that prove the same. This passes a step only if, for one of its candidates,
 * it removes more than any simpler step that removes it.
 */
function newsFilter(): (step: Step) => boolean {
  const most = CELLS.map(() => new Uint8Array(DIGITS.length + 1));
  return ({ remove }) => {
    const outdone = remove.filter(({ cell, digit }) => most[cell][digit] < remove.length);
    for (const { cell, digit } of outdone) most[cell][digit] = remove.length;
    return outdone.length > 0;
  };
}

export const alsXz: Technique<Linked> = {
  id: 'als-xz',
  name: 'Almost locked sets',
  summary:
    'Cells of one house with one more digit than cells are almost locked: take a digit away, and they must hold all the rest. Find two such sets that cannot both have X. One of them loses X, and so holds Z. A cell that sees every Z of both sets cannot be Z.',
  find(board, visit) {
    const all = almostLockedSets(board);
    const sets = Array.from({ length: 9 }, (_, count) => all.filter(({ cells }) => cells.length === count));
    const isNews = newsFilter();
    for (let total = 3; total <= 16; total++) {
      for (let count = Math.max(1, total - 8); count <= total / 2; count++) {
        if (visitInOrder(stepsBetween(board, sets[count], sets[total - count]), (step) => isNews(step) && visit(step)))
          return true;
      }
    }
    return false;
  },
  describe: describeSets,
};
