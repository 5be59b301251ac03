// What follows from a pattern of cells that must not end up with only two digits, which could then be swapped.
import { ALL_DIGITS, type Cell, type Digit, type DigitSet, digitsOf, type House, houseName } from '@deduce/core/sudoku';
import { lowest, members, size, subsetsOf } from '../bits.ts';
import type { Board } from '../board.ts';
import { cellsAt, placesIn, sharedHouses } from '../geometry.ts';
import { cellList, digitList } from '../phrases.ts';
import { makeStep, plusTenths, type Step } from '../step.ts';
import type { Wording } from '../technique.ts';

/** Cells that act as one cell holding `extras`, and the other cells with which that makes a naked subset. */
export interface Subset {
  house: House;
  cells: Cell[];
  digits: DigitSet;
}

export interface Deadly {
  pair: DigitSet;
  /** The cells with other candidates too, and those candidates. */
  roof: Cell[];
  extras: DigitSet;
  type: number;
  subset?: Subset & { isHidden: boolean };
  /** For types 4 and 6, the digit that has no place outside the pattern. */
  locked?: Digit;
}

/** The naked subsets that the rest of a house makes with `cells`, taken as one cell that holds `extras`. */
export function subsetsWith(board: Board, cells: Cell[], extras: DigitSet): Subset[] {
  const subsets: Subset[] = [];
  for (const house of members(sharedHouses(cells)).reverse()) {
    const others = board.blanks[house] & ~placesIn(house, cells);
    for (let count = Math.max(1, size(extras) - 1); count < size(others); count++) {
      for (const places of subsetsOf(others, count)) {
        const chosen = cellsAt(house, places);
        const digits = chosen.reduce((set, cell) => set | board.candidates[cell], extras);
        if (size(digits) === count + 1) subsets.push({ house, cells: chosen, digits });
      }
    }
  }
  return subsets;
}

/** The candidates that such a subset removes from the rest of its house. */
export function removedBy(board: Board, cells: Cell[], subset: Subset): Step['remove'] {
  const rest = board.blanks[subset.house] & ~placesIn(subset.house, [...cells, ...subset.cells]);
  return board.candidatesIn(cellsAt(subset.house, rest), subset.digits);
}

/** The roof has room for only one of the pair, so the pair and some other digits may just fill a few more cells. */
function hiddenSubsetsWith(board: Board, roof: Cell[], pair: DigitSet, extras: DigitSet): Subset[] {
  return members(sharedHouses(roof)).flatMap((house) => {
    const others = board.missing[house] & ~pair & ~extras;
    const choices = [0, ...[1, 2].flatMap((count) => subsetsOf(others, count))].map((more) => more | pair);
    return choices.flatMap((digits) => {
      const places =
        digitsOf(digits).reduce((all, digit) => all | board.placesOf(digit, house), 0) & ~placesIn(house, roof);
      const fits = size(places) === size(digits) - 1 && 2 * size(digits) < size(board.blanks[house]);
      return fits ? [{ house, cells: cellsAt(house, places), digits }] : [];
    });
  });
}

/** Makes the steps of one pattern. */
export function deadlyStep(board: Board, cells: Cell[], remove: Step['remove'], detail: Deadly): Step<Deadly> {
  const base = { 4: 4.5, 6: 4.6, 8: 4.7 }[cells.length] ?? 5;
  const { subset } = detail;
  return makeStep({
    technique: cells.length === 4 ? 'unique-rectangle' : 'unique-loop',
    rating: plusTenths(base, subset === undefined ? 0 : subset.cells.length - (subset.isHidden ? 1 : 0)),
    remove,
    houses: subset === undefined ? [] : [subset.house],
    cells: [...cells, ...(subset?.cells ?? [])],
    marks: board.candidatesIn(cells, detail.pair),
    detail,
  });
}

/** Types 1 to 5. With `onScale`, type 3 keeps to the subsets that the rating scale uses. */
export function deadlySteps(board: Board, cells: Cell[], pair: DigitSet, onScale: boolean): Step<Deadly>[] {
  const { candidates } = board;
  const roof = cells.filter((cell) => (candidates[cell] & ~pair) !== 0);
  const extras = roof.reduce((set, cell) => set | candidates[cell], 0) & ~pair;
  const steps: Step<Deadly>[] = [];
  const add = (remove: Step['remove'], more: Pick<Deadly, 'type' | 'subset' | 'locked'>): void => {
    if (remove.length > 0) steps.push(deadlyStep(board, cells, remove, { pair, roof, extras, ...more }));
  };
  if (roof.length === 1) add(board.candidatesIn(roof, pair), { type: 1 });
  else if (size(extras) === 1)
    add(board.seeingAll(lowest(extras) + 1, roof), { type: sharedHouses(roof) === 0 && cells.length === 4 ? 5 : 2 });
  if (roof.length !== 2) return steps;

  for (const subset of size(extras) > 1 ? subsetsWith(board, roof, extras) : []) {
    const seen = subset.cells.reduce(
      (set, cell) => set | candidates[cell],
      extras & candidates[roof[0]] & candidates[roof[1]],
    );
    if (onScale && (seen !== subset.digits || 2 * size(seen) > size(board.blanks[subset.house]))) continue;
    add(removedBy(board, roof, subset), { type: 3, subset: { ...subset, isHidden: false } });
  }
  for (const subset of onScale && size(extras) > 1 ? hiddenSubsetsWith(board, roof, pair, extras) : []) {
    add(board.candidatesIn(subset.cells, ALL_DIGITS & ~subset.digits), {
      type: 3,
      subset: { ...subset, isHidden: true },
    });
  }
  for (const locked of digitsOf(pair)) {
    const isLocked = members(sharedHouses(roof)).some(
      (house) => (board.placesOf(locked, house) & ~placesIn(house, roof)) === 0,
    );
    if (isLocked) add(board.candidatesIn(roof, pair & ~(1 << (locked - 1))), { type: 4, locked });
  }
  return steps;
}

/** Why the pattern may not happen. */
export function deadlyDanger(cells: Cell[], pair: DigitSet): string {
  return `If ${cellList(cells)} held only ${digitList(pair)}, the two could be swapped, and the puzzle would have a second solution.`;
}

function conclusionOf({ pair, roof, extras, type, subset, locked }: Deadly): string {
  if (type === 1) return `So ${cellList(roof)} is neither ${digitList(pair, 'nor')}.`;
  const escape = `So ${cellList(roof, 'or')} is ${digitList(extras, 'or')}`;
  if (subset?.isHidden === true) {
    return `${escape}. In ${houseName(subset.house)}, the digits ${digitList(subset.digits)} then need the other of the two, and ${cellList(subset.cells)}.`;
  }
  if (subset !== undefined)
    return `${escape}. With ${cellList(subset.cells)}, that uses up ${digitList(subset.digits)} in ${houseName(subset.house)}.`;
  if (locked === undefined) return `${escape}, and no cell that sees them all can be.`;
  if (type === 6)
    return `In two of its lines the ${locked} has no place outside these cells, so a ${locked} in ${cellList(roof, 'or')} would force just that.`;
  return `One of ${cellList(roof)} must be ${locked}, which has no other place in a house that they share. So the other is not ${digitList(pair & ~(1 << (locked - 1)))}.`;
}

export function describeDeadly({ cells, detail }: Step<Deadly>): Wording {
  const pattern = cells.slice(0, cells.length - (detail.subset?.cells.length ?? 0));
  return {
    look: `Look at the candidates ${digitList(detail.pair)} around ${cellList(pattern.slice(0, 1))}.`,
    name: `Unique ${pattern.length === 4 ? 'rectangle' : 'loop'}, type ${detail.type}`,
    reason: `${deadlyDanger(pattern, detail.pair)} ${conclusionOf(detail)}`,
  };
}
