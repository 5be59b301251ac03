// What follows from a pattern of cells that must not end up with only two digits, which could then be swapped.
import {
  type Candidate,
  type Cell,
  type Digit,
  digitBit,
  type DigitSet,
  digitsOf,
  type House,
} from '@deduce/core/sudoku';
import { firstDigit, members, size, subsetsOf } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { sharedHouses } from '../../board/classic.ts';
import { makeStep, plusTenths, type Step } from '../step.ts';
import { removedBy } from '../subsets/naked-subset.ts';

/** The cells of a house that make a subset together with one of a pattern's cells, and its digits. */
export interface Subset {
  house: House;
  cells: Cell[];
  digits: DigitSet;
}

export interface DeadlyPattern {
  cells: Cell[];
  pair: DigitSet;
  /** The cells with other candidates too, and those candidates. */
  roof: Cell[];
  extras: DigitSet;
}

/** How the pattern is avoided, by the numbers that players give the types. */
export type Escape =
  | { type: 1 | 2 | 5 }
  | { type: 3; subset: Subset; isHidden: boolean }
  /** In `houses`, the digit `locked` has no place outside the pattern. */
  | { type: 4 | 6; locked: Digit; houses: House[] };

export interface Deadly extends DeadlyPattern {
  escape: Escape;
}

export function patternOf({ candidates }: Board, cells: Cell[], pair: DigitSet): DeadlyPattern {
  const roof = cells.filter((cell) => (candidates[cell] & ~pair) !== 0);
  return { cells, pair, roof, extras: roof.reduce((set, cell) => set | candidates[cell], 0) & ~pair };
}

/** The naked subsets that the rest of a house makes with `cells`, taken as one cell that holds `extras`. */
export function subsetsWith(board: Board, cells: Cell[], extras: DigitSet): Subset[] {
  const subsets: Subset[] = [];
  for (const house of members(sharedHouses(cells)).reverse()) {
    const others = board.blanks[house] & ~board.tables.placesIn(house, cells);
    for (let count = Math.max(1, size(extras) - 1); count < size(others); count++) {
      for (const places of subsetsOf(others, count)) {
        const digits = extras | board.digitsAt(house, places);
        if (size(digits) === count + 1) subsets.push({ house, cells: board.tables.cellsAt(house, places), digits });
      }
    }
  }
  return subsets;
}

/** The scale's ratings by the number of cells. Longer loops are all rated 5.0. */
const RATINGS: Record<number, number> = { 4: 4.5, 6: 4.6, 8: 4.7 };

/** The step of one escape, unless it removes nothing. */
export function stepBy(board: Board, pattern: DeadlyPattern, escape: Escape, remove: Candidate[]): Step<Deadly>[] {
  if (remove.length === 0) return [];
  const { cells, pair } = pattern;
  const subset = escape.type === 3 ? escape.subset : undefined;
  const tenths = escape.type === 3 ? escape.subset.cells.length - (escape.isHidden ? 1 : 0) : 0;
  const id = cells.length === 4 ? 'unique-rectangle' : 'unique-loop';
  const shown = subset === undefined ? { cells } : { cells: [...cells, ...subset.cells], houses: [subset.house] };
  const parts = { ...shown, remove, marks: board.candidatesIn(cells, pair), detail: { ...pattern, escape } };
  return [makeStep(board, id, plusTenths(RATINGS[cells.length] ?? 5, tenths), parts)];
}

/** Types 2 and 5: the roof has one extra digit, so a cell that sees all of the roof cannot hold it. */
function byOneExtra(board: Board, pattern: DeadlyPattern): Step<Deadly>[] {
  const { cells, roof, extras } = pattern;
  const type = sharedHouses(roof) === 0 && cells.length === 4 ? 5 : 2;
  return stepBy(board, pattern, { type }, board.seeingAll(firstDigit(extras), roof));
}

/** Type 3: the roof acts as one cell of a naked subset. */
function byNakedSubsets(board: Board, pattern: DeadlyPattern, onScale: boolean): Step<Deadly>[] {
  const { candidates } = board;
  const { roof, extras } = pattern;
  const isOnScale = ({ house, cells, digits }: Subset): boolean =>
    cells.reduce((set, cell) => set | candidates[cell], extras & candidates[roof[0]] & candidates[roof[1]]) ===
      digits && 2 * size(digits) <= size(board.blanks[house]);
  return subsetsWith(board, roof, extras)
    .filter((subset) => !onScale || isOnScale(subset))
    .flatMap((subset) => {
      const remove = removedBy(board, [...roof, ...subset.cells], subset.house, subset.digits);
      return stepBy(board, pattern, { type: 3, subset, isHidden: false }, remove);
    });
}

/** Type 3: the roof has room for only one of the pair, so the pair and some other digits may just fill a few more cells. */
function byHiddenSubsets(board: Board, pattern: DeadlyPattern): Step<Deadly>[] {
  const { pair, roof, extras } = pattern;
  return members(sharedHouses(roof)).flatMap((house) => {
    const others = board.missing[house] & ~pair & ~extras;
    return [0, ...subsetsOf(others, 1), ...subsetsOf(others, 2)].flatMap((more) => {
      const digits = pair | more;
      const places =
        digitsOf(digits).reduce((all, digit) => all | board.placesOf(digit, house), 0) &
        ~board.tables.placesIn(house, roof);
      if (size(places) !== size(digits) - 1 || 2 * size(digits) >= size(board.blanks[house])) return [];
      const subset = { house, cells: board.tables.cellsAt(house, places), digits };
      return stepBy(board, pattern, { type: 3, subset, isHidden: true }, board.candidatesIn(subset.cells, ~digits));
    });
  });
}

/** Whether a digit has no place in a house but some cells. */
export function isConfined(board: Board, digit: Digit, house: House, cells: Cell[]): boolean {
  return (board.placesOf(digit, house) & ~board.tables.placesIn(house, cells)) === 0;
}

/** Type 4: one digit of the pair must be in the roof, so the other cannot be. */
function byLockedDigit(board: Board, pattern: DeadlyPattern): Step<Deadly>[] {
  const { pair, roof } = pattern;
  return digitsOf(pair).flatMap((locked) => {
    const house = members(sharedHouses(roof)).find((each) => isConfined(board, locked, each, roof));
    if (house === undefined) return [];
    const remove = board.candidatesIn(roof, pair & ~digitBit(locked));
    return stepBy(board, pattern, { type: 4, locked, houses: [house] }, remove);
  });
}

/** Types 1 to 5. With `onScale`, type 3 has the subsets that the rating scale uses; otherwise, every naked one. */
export function deadlySteps(board: Board, pattern: DeadlyPattern, onScale: boolean): Step<Deadly>[] {
  const { pair, roof, extras } = pattern;
  if (roof.length === 1) return stepBy(board, pattern, { type: 1 }, board.candidatesIn(roof, pair));
  const steps = size(extras) === 1 ? byOneExtra(board, pattern) : [];
  if (roof.length !== 2) return steps;
  if (size(extras) > 1) steps.push(...byNakedSubsets(board, pattern, onScale));
  if (size(extras) > 1 && onScale) steps.push(...byHiddenSubsets(board, pattern));
  return [...steps, ...byLockedDigit(board, pattern)];
}
