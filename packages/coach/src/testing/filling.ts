// Whether some cells can be filled, by trying. It shares nothing with the coach's searches: core judges each condition.
import {
  type Cell,
  cellsThatBreak,
  type Condition,
  type Digit,
  digitBit,
  type DigitSet,
  digitsOf,
} from '@deduce/core/sudoku';
import { firstDigit, size } from '../board/bits.ts';
import type { Tables } from '../board/tables.ts';

/** The digits that each cell may hold. */
export type State = DigitSet[];
export type Sum = Extract<Condition, { type: 'sum' }>;

/** All that an argument may use. */
export interface Scope {
  cells: Cell[];
  /** Each has a place for every digit, and the places are tried for `digits`. */
  houses: (readonly Cell[])[];
  digits: Digit[];
  conditions: Condition[];
  /** Cells whose digits are added up together. */
  sets: Cell[][];
}

/** After this many tries, the cells count as fillable, so that what they were to show is a fault. */
const MOST_TRIES = 100_000;

/** Every result of folding in one option after another. */
function outcomes(options: number[][], fold: (before: number, option: number) => number | undefined): number[] {
  let all = [0];
  for (const own of options) {
    const next = new Set<number>();
    for (const before of all) for (const option of own) next.add(fold(before, option) ?? NaN);
    next.delete(NaN);
    all = [...next];
  }
  return all;
}

const amounts = new Map<string, number[]>();

/** What cells with these digits can add up to, with no repeat. */
function amountsOf(options: DigitSet[]): number[] {
  const key = String(options);
  if (!amounts.has(key)) {
    const bits = options.map((digits) => digitsOf(digits).map(digitBit));
    const sets = outcomes(bits, (set, bit) => ((set & bit) === 0 ? set | bit : undefined));
    if (amounts.size > 100_000) amounts.clear();
    amounts.set(key, [...new Set(sets.map((set) => digitsOf(set).reduce((sum, digit) => sum + digit)))]);
  }
  return amounts.get(key)!;
}

/** A test of whether a sum can come out right, with different digits in groups of its cells that see each other. */
function reachOf({ cells, weights, total }: Sum, sets: Cell[][], { sees }: Tables): (state: State) => boolean {
  const groups: number[][] = [];
  const setOf = (at: number): Cell[] | undefined => sets.findLast((set) => set.includes(cells[at]));
  cells.forEach((cell, at) => {
    const joins = (each: number): boolean =>
      weights[each] === weights[at] && setOf(each) === setOf(at) && sees(cell, cells[each]);
    (groups.findLast((own) => own.every(joins)) ?? groups[groups.push([]) - 1]).push(at);
  });
  const known = new Map<string, boolean>();
  return (state) => {
    const key = String(cells.map((cell) => state[cell]));
    if (!known.has(key)) {
      const parts = groups.map((group) =>
        amountsOf(group.map((at) => state[cells[at]])).map((amount) => weights[group[0]] * amount),
      );
      known.set(key, outcomes(parts, (sum, amount) => sum + amount).includes(total));
    }
    return known.get(key)!;
  };
}

export class Filling {
  private readonly tables: Tables;
  private readonly scope: Scope;
  private readonly cells: Cell[];
  private readonly tests: { cells: readonly Cell[]; holds: (state: State, grid: Uint8Array) => boolean }[];
  /** How often each cell has had a part in a failure. Those that have are tried first. */
  private readonly blame: number[];
  private tries = 0;

  constructor(tables: Tables, scope: Scope) {
    const { geometry } = tables;
    [this.tables, this.scope] = [tables, scope];
    this.cells = [...new Set([scope.cells, ...scope.houses, ...scope.conditions.map(({ cells }) => cells)].flat())];
    this.tests = scope.conditions.map((each) => ({
      cells: each.cells,
      holds:
        each.type === 'sum'
          ? reachOf(each, scope.sets, tables)
          : (_, grid) => cellsThatBreak(each, grid, geometry.digits).length === 0,
    }));
    this.blame = geometry.cells.map((cell) => (this.tests.some(({ cells }) => cells.includes(cell)) ? 4 : 1));
  }

  /** Whether the scope can be filled from a state, in a way that `accepts` takes. */
  exists(start: State, accepts: (filled: State) => boolean = () => true): boolean {
    this.tries = 0;
    return this.search(start, new Set(), accepts);
  }

  private search(start: State, spread: Set<Cell>, accepts: (filled: State) => boolean): boolean {
    const [state, done] = [[...start], new Set(spread)];
    const failed = this.failureIn(state, done);
    for (const cell of failed ?? []) this.blame[cell]++;
    if (failed !== undefined) return false;
    if (++this.tries > MOST_TRIES) return true;
    const options = this.choiceIn(state);
    if (options === undefined) return accepts(state);
    return options.some(([cell, digit]) => this.search(state.with(cell, digitBit(digit)), done, accepts));
  }

  /** Follows the singles, and gives the cells of what they break. */
  private failureIn(state: State, done: Set<Cell>): readonly Cell[] | undefined {
    const { geometry, sees } = this.tables;
    for (let count = -1; count < done.size;) {
      count = done.size;
      for (const house of this.scope.houses) {
        let [once, twice] = [0, 0];
        for (const cell of house) [once, twice] = [once | state[cell], twice | (once & state[cell])];
        if (once !== geometry.allDigits) return house;
        for (const cell of house) {
          const alone = state[cell] & ~twice;
          if (size(alone) > 1) return house;
          state[cell] = alone || state[cell];
        }
      }
      for (const cell of this.cells) {
        if (state[cell] === 0) return [cell];
        if (done.has(cell) || size(state[cell]) > 1) continue;
        done.add(cell);
        for (const other of this.cells)
          if (sees(cell, other) && (state[other] &= ~state[cell]) === 0) return [cell, other];
      }
    }
    const grid = new Uint8Array(state.length);
    for (const cell of done) grid[cell] = firstDigit(state[cell]);
    return this.tests.find(({ holds }) => !holds(state, grid))?.cells;
  }

  /** The digits of a cell, or the places of a digit, to try next. */
  private choiceIn(state: State): [Cell, Digit][] | undefined {
    const { cells, houses, digits, conditions } = this.scope;
    const placesOf = (house: readonly Cell[], digit: Digit): [Cell, Digit][] =>
      house.filter((cell) => (state[cell] & digitBit(digit)) !== 0).map((cell) => [cell, digit]);
    const isOpen = (options: unknown[]): boolean => options.length > 1;
    // A sandwich says nothing until its crusts are placed.
    const crusts = conditions.flatMap((each) =>
      each.type === 'sandwich' ? [1, each.cells.length].map((digit) => placesOf(each.cells, digit)) : [],
    );
    if (crusts.some(isOpen)) return crusts.find(isOpen);
    const choices = [
      ...cells.map((cell) => digitsOf(state[cell]).map((digit): [Cell, Digit] => [cell, digit])),
      ...houses.flatMap((house) => digits.map((digit) => placesOf(house, digit))),
    ].filter(isOpen);
    const efforts = choices.map((own) => own.length ** 2 / own.reduce((sum, [cell]) => sum + this.blame[cell], 0));
    return choices[efforts.indexOf(Math.min(...efforts))];
  }
}
