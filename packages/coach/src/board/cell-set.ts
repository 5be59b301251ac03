import type { Cell } from '@deduce/core/sudoku';
import { lowest } from './bits.ts';

/** The cells in a band of three rows. */
export const BAND_SIZE = 27;

/** A set of cells, which never changes. It is one word for each band: cell `c` is bit `c % 27` of word `c / 27`. */
export class CellSet {
  readonly top: number;
  readonly middle: number;
  readonly bottom: number;

  constructor(top: number, middle: number, bottom: number) {
    this.top = top;
    this.middle = middle;
    this.bottom = bottom;
  }

  static of(cells: readonly Cell[]): CellSet {
    const bands = [0, 0, 0];
    for (const cell of cells) bands[(cell / BAND_SIZE) | 0] |= 1 << (cell % BAND_SIZE);
    return new CellSet(bands[0], bands[1], bands[2]);
  }

  and(other: CellSet): CellSet {
    return new CellSet(this.top & other.top, this.middle & other.middle, this.bottom & other.bottom);
  }

  or(other: CellSet): CellSet {
    return new CellSet(this.top | other.top, this.middle | other.middle, this.bottom | other.bottom);
  }

  without(other: CellSet): CellSet {
    return new CellSet(this.top & ~other.top, this.middle & ~other.middle, this.bottom & ~other.bottom);
  }

  has(cell: Cell): boolean {
    const band = cell < BAND_SIZE ? this.top : cell < 2 * BAND_SIZE ? this.middle : this.bottom;
    return (band & (1 << (cell % BAND_SIZE))) !== 0;
  }

  /** Whether the two sets have a cell in common. */
  meets(other: CellSet): boolean {
    return ((this.top & other.top) | (this.middle & other.middle) | (this.bottom & other.bottom)) !== 0;
  }

  equals(other: CellSet): boolean {
    return this.top === other.top && this.middle === other.middle && this.bottom === other.bottom;
  }

  isEmpty(): boolean {
    return (this.top | this.middle | this.bottom) === 0;
  }

  /** Whether it has two cells or more. */
  hasSeveral(): boolean {
    const { top, middle, bottom } = this;
    const any = top | middle | bottom;
    return ((any & (any - 1)) | (top & middle) | (top & bottom) | (middle & bottom)) !== 0;
  }

  /** Its cells, in order. */
  cells(): Cell[] {
    const cells: Cell[] = [];
    for (let rest = this.top; rest !== 0; rest &= rest - 1) cells.push(lowest(rest));
    for (let rest = this.middle; rest !== 0; rest &= rest - 1) cells.push(BAND_SIZE + lowest(rest));
    for (let rest = this.bottom; rest !== 0; rest &= rest - 1) cells.push(2 * BAND_SIZE + lowest(rest));
    return cells;
  }
}
