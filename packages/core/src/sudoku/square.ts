import type { Cell } from './cell.ts';
import { type Digit, digitBit, type DigitSet, hasDigit } from './digit.ts';

/** Sizes stop at 16, so that a `DigitSet` fits a `Uint16Array`. */
export const MIN_SIZE = 4;
export const MAX_SIZE = 16;

/** A row and a column, from 0. Just outside the grid they are -1, or the size. */
export type Place = readonly [row: number, column: number];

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
    this.cells = [...new Array<Cell>(this.cellCount).keys()];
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
      for (const [down, right] of moves) {
        const [row, column] = [this.rowOf(cell) + down, this.columnOf(cell) + right];
        if (this.has(row, column)) pairs.push([cell, this.cellAt(row, column)]);
      }
    }
    return pairs;
  }

  /** Every two cells that share a side. */
  neighbours(): [Cell, Cell][] {
    return this.pairs([0, 1], [1, 0]);
  }
}
