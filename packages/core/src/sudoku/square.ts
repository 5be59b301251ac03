import type { Cell } from './cell.ts';
import { type Digit, digitBit, type DigitSet, hasDigit } from './digit.ts';

/** Sizes stop at 16, so that a `DigitSet` fits a `Uint16Array`. */
export const MIN_SIZE = 4;
export const MAX_SIZE = 16;

/** A row and a column, from 0. Just outside the grid they are -1, or the size. */
export type Place = readonly [row: number, column: number];

/** The cells of each size that has been asked for. */
const cellLists: (readonly Cell[])[] = [];

/** The cells and digits of a grid of one size. Its functions need no `this`, so they can be passed to `map`. */
export class Square {
  readonly size: number;
  readonly cellCount: number;
  readonly cells: readonly Cell[];
  readonly digits: readonly Digit[];
  readonly allDigits: DigitSet;

  constructor(size: number) {
    this.size = size;
    this.cellCount = size * size;
    this.cells = cellLists[size] ??= [...new Array<Cell>(this.cellCount).keys()];
    this.digits = this.cells.slice(1, size + 1);
    this.allDigits = digitBit(size + 1) - 1;
  }

  readonly cellAt = (row: number, column: number): Cell => row * this.size + column;
  readonly rowOf = (cell: Cell): number => Math.floor(cell / this.size);
  readonly columnOf = (cell: Cell): number => cell % this.size;
  /** A cell as players write it: `r4c7`, or `r16c10`. */
  readonly cellName = (cell: Cell): string => `r${this.rowOf(cell) + 1}c${this.columnOf(cell) + 1}`;
  readonly digitsOf = (set: DigitSet): Digit[] => this.digits.filter((digit) => hasDigit(set, digit));

  /** Whether a place is on the grid. */
  has(row: number, column: number): boolean {
    return row >= 0 && row < this.size && column >= 0 && column < this.size;
  }

  /** The cells that lie ahead of a place, in steps of so many rows and columns. */
  ray([row, column]: Place, [down, right]: Place): Cell[] {
    const cells: Cell[] = [];
    while (this.has((row += down), (column += right))) cells.push(this.cellAt(row, column));
    return cells;
  }

  /** Every two cells that lie one of these moves apart. */
  pairs(...moves: Place[]): [Cell, Cell][] {
    const pairs: [Cell, Cell][] = [];
    for (const cell of this.cells) {
      for (const move of moves) {
        const row = this.rowOf(cell) + move[0];
        const column = this.columnOf(cell) + move[1];
        if (this.has(row, column)) pairs.push([cell, this.cellAt(row, column)]);
      }
    }
    return pairs;
  }

  /** Every two cells that share a side. */
  neighbours(): [Cell, Cell][] {
    return this.pairs([0, 1], [1, 0]);
  }

  /** The cells that share a side with one. */
  beside(cell: Cell): Cell[] {
    return [cell - this.size, cell - 1, cell + 1, cell + this.size].filter(
      (other) => other in this.cells && (Math.abs(other - cell) > 1 || this.rowOf(other) === this.rowOf(cell)),
    );
  }

  /** Every four cells around a corner, in reading order. */
  blocks(): Cell[][] {
    return this.pairs([1, 1]).map((ends) => [ends[0], ends[0] + 1, ends[1] - 1, ends[1]]);
  }
}
