import type { Cell, DigitSet } from '@deduce/core/sudoku';
import { ALL_DIGITS, COLUMN, REGION, ROW } from './houses.ts';

/** The digits that each of the 27 houses holds, for a search that places digits and takes them back. */
export class HouseDigits {
  readonly held = new Uint16Array(27);

  /** The digits that none of a cell's houses holds. */
  candidates(cell: Cell): DigitSet {
    return ALL_DIGITS & ~(this.held[ROW[cell]] | this.held[COLUMN[cell]] | this.held[REGION[cell]]);
  }

  /** Places a digit, given as its bit, or takes it back. */
  toggle(cell: Cell, bit: DigitSet): void {
    this.held[ROW[cell]] ^= bit;
    this.held[COLUMN[cell]] ^= bit;
    this.held[REGION[cell]] ^= bit;
  }
}

/** How many digits a set holds: one multiplication spreads its bits over nibbles, and another sums them. */
export function sizeOf(set: DigitSet): number {
  return (Math.imul((Math.imul(set & 0xff, 0x08040201) >>> 3) & 0x11111111, 0x11111111) >>> 28) + (set >> 8);
}

/** The lowest digit of a set. */
export function lowestDigit(set: DigitSet): number {
  return 32 - Math.clz32(set & -set);
}
