// Sums that follow from several: some houses less the rules' sums that lie in them, or two rules' sums together.
import { BLANK, type Cell, type House, type Rule } from '@deduce/core/sudoku';
import type { Board } from '../../board/board.ts';
import type { Tables } from '../../board/tables.ts';
import { areasOf } from './areas.ts';
import { type Sum, sumIn, sumLeft } from './support.ts';

/** The most blank cells that are left by houses, and by two rules. */
const [MOST_BY_HOUSES, MOST_BY_RULES] = [10, 18];

/** A rule's sum, added or taken away. */
export interface Term {
  rule: Rule;
  sum: Sum;
  sign: number;
}

export interface Equation {
  /** Each is added once. */
  houses: House[];
  terms: Term[];
  /** What they come to, with the filled cells, and without. Its first blank cell has a positive weight. */
  whole: Sum;
  sum: Sum;
}

/** Houses and terms, added up cell by cell. */
class Tally {
  readonly terms: Term[] = [];
  blankCount = 0;
  private readonly board: Board;
  private readonly houses: House[];
  private readonly weights: Int16Array;
  private total = 0;

  constructor(board: Board, houses: House[]) {
    const { cellCount, size } = board.geometry;
    [this.board, this.houses, this.weights] = [board, houses, new Int16Array(cellCount)];
    for (const cells of houses.map((house) => board.geometry.houses[house]))
      this.count({ cells, weights: cells.map(() => 1), total: (size * (size + 1)) / 2 }, 1);
  }

  /** How many more blank cells there would be with a term, and whether it would cancel any. */
  effectOf({ sum: { cells, weights }, sign }: Term): { growth: number; cancels: boolean } {
    let [growth, cancels] = [0, false];
    for (let at = 0; at < cells.length; at++) {
      if (this.board.grid[cells[at]] !== BLANK) continue;
      if (this.weights[cells[at]] === 0) growth++;
      else if (this.weights[cells[at]] === -sign * weights[at]) [growth, cancels] = [growth - 1, true];
    }
    return { growth, cancels };
  }

  /** Adds a term, or drops its opposite. */
  add(term: Term): this {
    const opposite = this.terms.findIndex(({ sum }) => sum === term.sum);
    if (opposite < 0) this.terms.push(term);
    else this.terms.splice(opposite, 1);
    this.count(term.sum, term.sign);
    return this;
  }

  has({ sum, sign }: Term): boolean {
    return this.terms.some((term) => term.sum === sum && term.sign === sign);
  }

  equation(): Equation {
    const { board, houses } = this;
    const cells = board.geometry.cells.filter((cell) => this.weights[cell] !== 0);
    const sign = Math.sign(this.weights[cells.find((cell) => board.grid[cell] === BLANK) ?? cells[0]]);
    const whole = { cells, weights: cells.map((cell) => sign * this.weights[cell]), total: sign * this.total };
    return { houses, terms: this.terms.slice(), whole, sum: sumLeft(board, whole) };
  }

  private count({ cells, weights, total }: Sum, sign: number): void {
    this.total += sign * total;
    cells.forEach((cell, at) => {
      const before = this.weights[cell];
      this.weights[cell] += sign * weights[at];
      if (this.board.grid[cell] === BLANK) this.blankCount += Number(before === 0) - Number(this.weights[cell] === 0);
    });
  }
}

/** Some houses with the terms that leave the fewest blank cells; and that with any one term more, or less. */
function* aroundHouses(board: Board, houses: House[], terms: Term[]): Generator<Tally> {
  const tally = new Tally(board, houses);
  for (let before = Infinity; tally.blankCount < before;) {
    before = tally.blankCount;
    for (const term of terms) {
      const { growth } = tally.effectOf(term);
      // An arrow that lies in the houses can cancel its line or its circle.
      const isBetter = growth < 0 && growth <= tally.effectOf({ ...term, sign: -term.sign }).growth;
      if (isBetter && !tally.has(term)) tally.add(term);
    }
  }
  yield tally;
  for (const term of terms) {
    const { growth, cancels } = tally.effectOf(term);
    const opposite = { ...term, sign: -term.sign };
    if (tally.has(term) || !(cancels || tally.has(opposite)) || tally.blankCount + growth > MOST_BY_HOUSES) continue;
    yield tally.add(term);
    tally.add(opposite);
  }
}

/** Whether two terms say more together: a cell cancels, or they crowd a house, where their digits must differ. */
function meet({ grid, tables }: Board, one: Term, other: Term): boolean {
  const [first, second] = [one, other].map(({ sum: { cells, weights }, sign }) =>
    [1, -1].map((side) => cells.filter((cell, at) => grid[cell] === BLANK && side * sign * weights[at] > 0)),
  );
  const isCrowd = (house: House, cells: Cell[]): boolean => {
    const places = tables.placesIn(house, cells);
    return (places & (places - 1)) !== 0;
  };
  return first.some((cells, side) =>
    cells.some(
      (cell) =>
        second[1 - side].includes(cell) ||
        tables.housesOf(cell).some((house) => isCrowd(house, cells) && isCrowd(house, second[side])),
    ),
  );
}

function makeEquations(board: Board): Equation[] {
  const terms = board.geometry.conditions.flatMap((condition): Term[] => {
    const [{ rule }, sum] = [condition, sumIn(condition)];
    if (rule === undefined || sum === undefined || sum.cells.every((cell) => board.grid[cell] !== BLANK)) return [];
    return [1, -1].map((sign) => ({ rule, sum, sign }));
  });
  if (terms.length === 0) return [];
  const found: Equation[] = [];
  for (const { houses } of areasOf(board.tables))
    for (const tally of aroundHouses(board, houses, terms))
      if (tally.terms.length > 0 && tally.blankCount > 0 && tally.blankCount <= MOST_BY_HOUSES)
        found.push(tally.equation());
  for (let at = 0; at < terms.length; at += 2)
    for (const other of terms.slice(at + 2).filter((each) => meet(board, terms[at], each))) {
      const tally = new Tally(board, []).add(terms[at]).add(other);
      if (tally.blankCount > 0 && tally.blankCount <= MOST_BY_RULES) found.push(tally.equation());
    }
  const effortOf = ({ houses, terms: { length }, sum }: Equation): number =>
    sum.cells.length + houses.length + length / 2;
  const keyOf = ({ cells, weights }: Sum): string => `${String(cells)} ${String(weights)}`;
  const seen = new Set(terms.map(({ sum }) => keyOf(sumLeft(board, sum))));
  return found
    .sort((a, b) => effortOf(a) - effortOf(b))
    .filter(({ sum }) => !seen.has(keyOf(sum)) && seen.add(keyOf(sum)));
}

const known = new WeakMap<Tables, { grid: string; equations: Equation[] }>();

/** The equations of a board that no one rule states, the simplest first. They change only when a digit is placed. */
export function equationsOf(board: Board): Equation[] {
  const grid = board.grid.join();
  let last = known.get(board.tables);
  if (last?.grid !== grid) known.set(board.tables, (last = { grid, equations: makeEquations(board) }));
  return last.equations;
}
