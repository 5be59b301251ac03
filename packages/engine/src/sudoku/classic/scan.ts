import type { Grid } from '@deduce/core/sudoku';
import { ALL_DIGITS } from './houses.ts';

/** What AutoScan shows of a grid. */
export interface Scan {
  /** For each blank cell, the `DigitSet` of its candidates; 0 for a filled cell. */
  candidates: Uint16Array;
  /** For each cell, 1 when it is invalid. */
  invalid: Uint8Array;
  blankCount: number;
  invalidCount: number;
}

/** An empty scan, for `scan` to fill again and again. */
export function createScan(size: number = 9): Scan {
  return {
    candidates: new Uint16Array(size * size),
    invalid: new Uint8Array(size * size),
    blankCount: 0,
    invalidCount: 0,
  };
}

// A word holds three fields of ten bits, one for each stack. In a field, bit 0 stands for a blank and bit d for digit d.
const EACH_FIELD = 1 | (1 << 10) | (1 << 20);
const DIGIT_BITS = (ALL_DIGITS << 1) * EACH_FIELD;

/** Word `3 * row + k` holds the k-th cell of each stack in that row. */
const words = new Int32Array(27);
/** The digits seen once and twice: in rows (0 to 8), in the k-th columns of the stacks (9 to 11), in regions (12 to 14). */
const once = new Int32Array(15);
const twice = new Int32Array(15);

function gather(grid: Grid): void {
  for (let house = 9; house < 15; house++) once[house] = twice[house] = 0;
  for (let row = 0; row < 9; row++) {
    let any = 0;
    let repeated = 0;
    for (let k = 0; k < 3; k++) {
      const cell = row * 9 + k;
      const word = (1 << grid[cell]) | (0x400 << grid[cell + 3]) | (0x100000 << grid[cell + 6]);
      words[row * 3 + k] = word;
      repeated |= any & word;
      any |= word;
      twice[9 + k] |= once[9 + k] & word;
      once[9 + k] |= word;
    }
    const band = 12 + ((row / 3) | 0);
    twice[band] |= repeated | (once[band] & any);
    once[band] |= any;
    repeated |= (any & (any >> 10)) | (any & (any >> 20));
    once[row] = Math.imul((any | (any >> 10) | (any >> 20)) & 0x3ff, EACH_FIELD);
    twice[row] = Math.imul((repeated | (repeated >> 10) | (repeated >> 20)) & 0x3ff, EACH_FIELD);
  }
}

/** Fills in the candidates, invalid cells and score of a classic grid. */
export function scanClassic(grid: Grid, into: Scan): Scan {
  gather(grid);
  const { candidates, invalid } = into;
  let blanks = 0;
  let invalids = 0;
  for (let row = 0; row < 9; row++) {
    const band = 12 + ((row / 3) | 0);
    const held = once[row] | once[band];
    const repeated = twice[row] | twice[band];
    for (let k = 0; k < 3; k++) {
      const word = words[row * 3 + k];
      const blank = word & EACH_FIELD;
      const open = ((blank << 9) - blank) & ~((held | once[9 + k]) >> 1);
      // Adding nine ones to a field carries into its tenth bit unless it is empty.
      const clashes = ((((word & (repeated | twice[9 + k]) & DIGIT_BITS) >> 1) + (DIGIT_BITS >> 1)) >> 9) & EACH_FIELD;
      const cell = row * 9 + k;
      candidates[cell] = open & ALL_DIGITS;
      candidates[cell + 3] = (open >> 10) & ALL_DIGITS;
      candidates[cell + 6] = open >> 20;
      invalid[cell] = clashes;
      invalid[cell + 3] = clashes >> 10;
      invalid[cell + 6] = clashes >> 20;
      blanks = (blanks + blank) | 0;
      invalids = (invalids + clashes) | 0;
    }
  }
  into.blankCount = (blanks + (blanks >> 10) + (blanks >> 20)) & 0x3ff;
  into.invalidCount = (invalids + (invalids >> 10) + (invalids >> 20)) & 0x3ff;
  return into;
}
