// Two almost locked sets that compete for a digit: what follows, and how to say it.
import { type Digit, digitBit, type DigitSet, digitsOf } from '@deduce/core/sudoku';
import { size } from '../../board/bits.ts';
import { aDigit, digitList, list, numeral, type Phrases } from '../../words/phrases.ts';
import { fact, type Statement, supposition } from '../../words/statement.ts';
import type { Step } from '../step.ts';
import type { Wording } from '../technique.ts';
import type { AlmostLockedSet } from './almost-locked-set.ts';
import { eureka } from './eureka.ts';
import { candidatesOf, type ChainNode, linkThrough, nodeIn } from './link.ts';
import { claimsOf, conclusions, holds } from './statements.ts';
import { arrow } from './steps.ts';

export interface LinkedSets {
  sets: AlmostLockedSet[];
  /** The digits that at most one of the two sets can hold. */
  restricted: DigitSet;
}

/** Lists of nodes of which one is true. Two restricted digits lock both sets; one locks just one of them. */
export function outcomesOfSets({ sets, restricted }: LinkedSets): ChainNode[][] {
  const inEither = (digits: DigitSet): ChainNode[][] =>
    digitsOf(digits).map((digit) => sets.map((set) => nodeIn(set, digit)));
  if (size(restricted) === 1) return inEither(sets[0].digits & sets[1].digits & ~restricted);
  const held = sets.flatMap((set) => digitsOf(set.digits & ~restricted).map((digit) => [nodeIn(set, digit)]));
  return [...inEither(restricted), ...held];
}

const LETTERS = ['A', 'B'];
const WING_NAMES: Record<number, string> = { 4: 'WXYZ-Wing', 5: 'VWXYZ-Wing' };

function introduction({ house, cells, digits }: AlmostLockedSet, side: number, phrases: Phrases): Statement {
  const { cellList, cellName, houseName } = phrases;
  const text =
    cells.length === 1
      ? `Set ${LETTERS[side]} is the one cell ${cellName(cells[0])}, which is ${digitList(digits, 'or')}.`
      : `Set ${LETTERS[side]} is ${cellList(cells)}, in ${houseName(house)}. These ${numeral(cells.length)} cells have only ${digitList(digits)} to choose from, so they use all of those but one.`;
  const houses = cells.length === 1 ? [] : [house];
  return fact(text, { cells, sets: [cells], houses, letter: LETTERS[side] });
}

function rivalry(sets: AlmostLockedSet[], digit: Digit, { cellList, geometry }: Phrases): Statement {
  const [one, other] = sets.map((set) => nodeIn(set, digit));
  const text = `A and B cannot both have ${aDigit(digit)}, as each place for it in A (${cellList(one.cells)}) sees each in B (${cellList(other.cells)}).`;
  return fact(text, {
    marks: [one, other].flatMap(candidatesOf),
    sets: sets.map(({ cells }) => cells),
    links: [arrow(one, other, false, geometry)],
  });
}

/** One set goes without the restricted digit, and so holds each of `digits`. */
function branch(set: AlmostLockedSet, side: number, lost: Digit, digits: Digit[], phrases: Phrases): Statement {
  const [from, ...held] = [lost, ...digits].map((digit) => nodeIn(set, digit));
  const rest = set.cells.length === 1 ? '' : ` it uses ${digitList(set.digits & ~digitBit(lost))}, so`;
  const text = `If ${LETTERS[side]} has no ${lost},${rest} ${list(held.map((node) => holds(node, phrases)))}.`;
  const trues = held.filter(({ cells }) => cells.length === 1).flatMap((node) => claimsOf(node, true));
  return supposition(text, {
    cells: set.cells,
    marks: held.filter(({ cells }) => cells.length > 1).flatMap(candidatesOf),
    claims: [...claimsOf(from, false), ...trues],
    sets: [set.cells],
    links: held.map((to) => arrow(from, to, true, phrases.geometry)),
  });
}

function lockedBoth({ sets, restricted }: LinkedSets): Statement {
  const text = `Neither set can do without both ${digitList(restricted)}. So each has one of the two, and all of its other digits.`;
  return fact(text, { sets: sets.map(({ cells }) => cells) });
}

export function describeSets({ cells, remove, detail }: Step<LinkedSets>, phrases: Phrases): Wording {
  const { sets, restricted } = detail;
  const [x, second] = digitsOf(restricted);
  const isLoop = size(restricted) > 1;
  const removed = [...new Set(remove.map(({ digit }) => digit))];
  const chainFor = (z: Digit): string =>
    eureka(
      { links: [linkThrough(sets[0], z, x), linkThrough(sets[1], x, z)], isLoop },
      { place: [], remove: remove.filter(({ digit }) => isLoop || digit === z) },
      phrases,
    );
  return {
    look: ['Look at ', { cells: sets[0].cells }, ', and at ', { cells: sets[1].cells }, '.'],
    name: sets[0].cells.length === 1 ? WING_NAMES[cells.length] : undefined,
    reason: [
      ...sets.map((set, side) => introduction(set, side, phrases)),
      ...digitsOf(restricted).map((digit) => rivalry(sets, digit, phrases)),
      ...(isLoop ? [lockedBoth(detail)] : sets.map((set, side) => branch(set, side, x, removed, phrases))),
      ...conclusions(isLoop ? 'So' : 'Either way,', outcomesOfSets(detail), remove, phrases),
    ],
    notation: (isLoop ? [second] : removed).map(chainFor).join('; '),
  };
}
