import type { Candidate, DigitSet } from '@deduce/core/sudoku';
import { lowest, size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { distinct } from '../../board/candidates.ts';
import { CELLS, cellSetOf, DIGITS, housesAt, PEER_SETS } from '../../board/classic.ts';
import { type AlmostLockedSet, almostLockedSets, setsOfSize } from '../chains/almost-locked-set.ts';
import { cellsOfNodes, type ChainNode } from '../chains/link.ts';
import { describeSets, type LinkedSets, outcomesOfSets } from '../chains/linked-sets.ts';
import { withChanges } from '../fruitless.ts';
import { makeStep, type Step } from '../step.ts';
import { type Search, type Technique, visitInOrder } from '../technique.ts';

/** The scale's ratings for a set of three or four cells with a cell of two candidates, by the most that a cell has. */
const WING_RATINGS: Record<number, Record<number, number>> = {
  3: { 2: 5.5, 3: 5.6, 4: 5.5 },
  4: { 2: 6.3, 3: 6.4, 4: 6.3, 5: 6.2 },
};
/** The scale has no other almost locked sets. It would need a chain about this hard. */
const OTHER_RATING = 7.3;

function restrictedDigits(one: AlmostLockedSet, other: AlmostLockedSet): DigitSet {
  let digits = one.digits & other.digits;
  for (let near = 0; near < one.cells.length && digits !== 0; near++) {
    const houses = housesAt(one.cells[near]);
    for (let far = 0; far < other.cells.length; far++) {
      if (one.cells[near] === other.cells[far]) return 0;
      if ((houses & housesAt(other.cells[far])) === 0) digits &= ~(one.candidates[near] & other.candidates[far]);
    }
  }
  return digits;
}

/** Whether any of some digits has a place that sees all its places in both sets. It allocates nothing. */
function threatens(board: Board, digits: DigitSet, one: AlmostLockedSet, other: AlmostLockedSet): boolean {
  for (let rest = digits; rest !== 0; rest &= rest - 1) {
    let { top, middle, bottom } = cellSetOf(board, lowest(rest) + 1);
    for (let side = 0; side < 2; side++) {
      const { cells, candidates } = side === 0 ? one : other;
      for (let at = 0; at < cells.length; at++) {
        if ((candidates[at] & rest & -rest) === 0) continue;
        const peers = PEER_SETS[cells[at]];
        top &= peers.top;
        middle &= peers.middle;
        bottom &= peers.bottom;
      }
    }
    if ((top | middle | bottom) !== 0) return true;
  }
  return false;
}

/** Whether two sets remove anything. Few do, and this spares the rest the making of a step. */
function isFruitful(board: Board, one: AlmostLockedSet, other: AlmostLockedSet, restricted: DigitSet): boolean {
  if (size(restricted) === 1) return threatens(board, one.digits & other.digits & ~restricted, one, other);
  return (
    threatens(board, restricted, one, other) ||
    threatens(board, one.digits & ~restricted, one, one) ||
    threatens(board, other.digits & ~restricted, other, other)
  );
}

function ratingOf(one: AlmostLockedSet, other: AlmostLockedSet): number {
  const most = Math.max(...other.candidates.map(size));
  return (one.cells.length === 1 ? WING_RATINGS[other.cells.length]?.[most] : undefined) ?? OTHER_RATING;
}

function stepOf(board: Board, one: AlmostLockedSet, other: AlmostLockedSet): Step<LinkedSets> | undefined {
  const restricted = restrictedDigits(one, other);
  if (restricted === 0 || !isFruitful(board, one, other, restricted)) return undefined;
  const cells = [...one.cells, ...other.cells];
  const detail: LinkedSets = { sets: [one, other], restricted };
  const victimsOf = (nodes: ChainNode[]): Candidate[] => board.seeingAll(nodes[0].digit, cellsOfNodes(nodes));
  const remove = distinct(outcomesOfSets(detail).flatMap(victimsOf));
  const marks = board.candidatesIn(cells);
  return makeStep(board, 'als-xz', ratingOf(one, other), { remove, cells, marks, detail });
}

function stepsBetween(board: Board, smaller: AlmostLockedSet[], larger: AlmostLockedSet[]): Step<LinkedSets>[] {
  const steps: Step<LinkedSets>[] = [];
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
export function findSetWings(count: number): Search<LinkedSets> {
  return withChanges((board, changed, visit) => {
    const isChanged = ({ cells }: AlmostLockedSet): boolean => cells.some((cell) => changed.has(cell));
    const sets = setsOfSize(board, count);
    const fresh = sets.filter(isChanged);
    const steps: Step<LinkedSets>[] = [];
    for (const one of setsOfSize(board, 1)) steps.push(...stepsBetween(board, [one], isChanged(one) ? sets : fresh));
    return visitInOrder(steps, visit);
  });
}

/**
 * A board can have thousands of pairs that prove the same. This passes a step only if, for one of its candidates,
 * it removes more than any simpler step that removes it.
 */
function noveltyFilter(): (step: Step) => boolean {
  const most = CELLS.map(() => new Uint8Array(DIGITS.length + 1));
  return ({ remove }) => {
    const outdone = remove.filter(({ cell, digit }) => most[cell][digit] < remove.length);
    for (const { cell, digit } of outdone) most[cell][digit] = remove.length;
    return outdone.length > 0;
  };
}

export const alsXz: Technique<LinkedSets> = {
  id: 'als-xz',
  name: 'Almost locked sets',
  summary:
    'Cells of one house with one more digit than cells are almost locked: take a digit away, and they must hold all the rest. Find two such sets that cannot both have X. One of them loses X, and so holds Z. A cell that sees every Z of both sets cannot be Z.',
  find(board, visit) {
    const all = almostLockedSets(board);
    const sets = Array.from({ length: 9 }, (_, count) => all.filter(({ cells }) => cells.length === count));
    const isNovel = noveltyFilter();
    for (let total = 3; total <= 16; total++) {
      for (let count = Math.max(1, total - 8); count <= total / 2; count++) {
        if (visitInOrder(stepsBetween(board, sets[count], sets[total - count]), (step) => isNovel(step) && visit(step)))
          return true;
      }
    }
    return false;
  },
  describe: describeSets,
};
