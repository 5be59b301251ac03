// Which candidates a sum leaves.
import { BLANK, type Candidate, type Cell, type Condition, type Digit, type DigitSet } from '@deduce/core/sudoku';
import { firstDigit, lastDigit } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';

/** With more blank cells than this, only the least and the most that the others can add is looked at. */
const MOST_TRIED = 6;

/** A board, or a board with fewer candidates, on which something is being tried. */
export type View = Pick<Board, 'grid' | 'candidates' | 'tables' | 'geometry'>;

/** Blank cells whose digits, each times its weight, add up to the total. */
export interface Sum {
  cells: readonly Cell[];
  weights: readonly number[];
  total: number;
}

/** The sum that a condition asks for, filled cells and all. */
export function sumIn(condition: Condition): Sum | undefined {
  const { cells } = condition;
  if (condition.type === 'sum') return { cells, weights: condition.weights, total: condition.total };
  if (condition.type !== 'combination' || condition.total === undefined) return undefined;
  return { cells, weights: cells.map(() => 1), total: condition.total };
}

/** What is left of a sum once its filled cells are taken away. */
export function sumLeft({ grid }: View, { cells, weights, total }: Sum): Sum {
  const isBlank = (_: number, at: number): boolean => grid[cells[at]] === BLANK;
  const placed = cells.reduce((sum, cell, at) => sum + weights[at] * grid[cell], 0);
  return { cells: cells.filter(isBlank), weights: weights.filter(isBlank), total: total - placed };
}

/** Finds fillings of a sum's cells from their candidates, in which no peers are alike. */
class FillingSearch {
  /** For each cell, the digits that some filling gives it. */
  readonly used: DigitSet[];
  private readonly board: View;
  private readonly sum: Sum;
  private readonly digits: Digit[];
  /** The least and the most that each cell can add. */
  private readonly least: number[] = [];
  private readonly most: number[] = [];

  constructor(board: View, sum: Sum) {
    this.board = board;
    this.sum = sum;
    this.used = sum.cells.map(() => 0);
    this.digits = sum.cells.map(() => 0);
    let least = 0;
    let most = 0;
    for (let at = 0; at < sum.cells.length; at++) {
      const low = sum.weights[at] * firstDigit(board.candidates[sum.cells[at]]);
      const high = sum.weights[at] * lastDigit(board.candidates[sum.cells[at]]);
      least += this.least[at] = Math.min(low, high);
      most += this.most[at] = Math.max(low, high);
    }
    for (let at = 0; at < sum.cells.length; at++) {
      for (let rest = board.candidates[sum.cells[at]] & ~this.used[at]; rest !== 0; rest &= rest - 1) {
        this.digits[at] = firstDigit(rest);
        const need = sum.total - sum.weights[at] * this.digits[at];
        const low = least - this.least[at];
        const high = most - this.most[at];
        if (need < low || need > high) continue;
        if (sum.cells.length > MOST_TRIED || this.fill(0, at, need, low, high)) this.used[at] |= rest & -rest;
      }
    }
  }

  /** Fills the cells from `at` on, but for `fixed`, to make `need`. They can make from `least` to `most`. */
  private fill(at: number, fixed: number, need: number, least: number, most: number): boolean {
    const { cells, weights } = this.sum;
    if (at === cells.length) return true;
    if (at === fixed) return this.fill(at + 1, fixed, need, least, most);
    const { sees } = this.board.tables;
    let open = this.board.candidates[cells[at]];
    for (let other = 0; other < cells.length; other++) {
      if ((other < at || other === fixed) && sees(cells[at], cells[other])) open &= ~(1 << (this.digits[other] - 1));
    }
    const low = least - this.least[at];
    const high = most - this.most[at];
    for (; open !== 0; open &= open - 1) {
      this.digits[at] = firstDigit(open);
      const left = need - weights[at] * this.digits[at];
      if (left < low || left > high || !this.fill(at + 1, fixed, left, low, high)) continue;
      this.used[at] |= open & -open;
      return true;
    }
    return false;
  }
}

/** The candidates of some cells, but for those that are kept in each. */
export function candidatesBut(board: View, cells: readonly Cell[], kept: (at: number) => DigitSet): Candidate[] {
  const found: Candidate[] = [];
  for (let at = 0; at < cells.length; at++) {
    for (let rest = board.candidates[cells[at]] & ~kept(at); rest !== 0; rest &= rest - 1) {
      found.push({ cell: cells[at], digit: firstDigit(rest) });
    }
  }
  return found;
}

/** The candidates with which the other cells could not make up a sum. */
export function misfitsOf(board: View, sum: Sum): Candidate[] {
  const { used } = new FillingSearch(board, sum);
  return candidatesBut(board, sum.cells, (at) => used[at]);
}
