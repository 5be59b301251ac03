import { CELL_COUNT, type Grid } from '@deduce/core/sudoku';
import { COLUMN, REGION, ROW } from './geometry.ts';

/** What AutoScan shows of a grid. */
export interface Scan {
  /** For each blank cell, the `DigitSet` that no peer holds; 0 for a filled cell. */
  candidates: Uint16Array;
  /** For each cell, 1 when a peer holds the same digit. */
  invalid: Uint8Array;
  blankCount: number;
  invalidCount: number;
}

/** An empty scan, for `scan` to fill again and again. */
export function createScan(): Scan {
  return {
    candidates: new Uint16Array(CELL_COUNT),
    invalid: new Uint8Array(CELL_COUNT),
    blankCount: 0,
    invalidCount: 0,
  };
}

const once = new Uint16Array(27);
const twice = new Uint16Array(27);

/** The candidates, invalid cells and score of a grid. Given a scan to fill, it allocates nothing. */
export function scan(grid: Grid, into: Scan = createScan()): Scan {
  once.fill(0);
  twice.fill(0);
  for (let cell = 0; cell < 81; cell++) {
    const bit = (1 << grid[cell]) >> 1;
    for (let kind = 0; kind < 3; kind++) {
      const house = kind === 0 ? ROW[cell] : kind === 1 ? COLUMN[cell] : REGION[cell];
      twice[house] |= once[house] & bit;
      once[house] |= bit;
    }
  }
  into.blankCount = into.invalidCount = 0;
  for (let cell = 0; cell < 81; cell++) {
    const bit = (1 << grid[cell]) >> 1;
    into.candidates[cell] = bit === 0 ? 511 & ~(once[ROW[cell]] | once[COLUMN[cell]] | once[REGION[cell]]) : 0;
    into.invalid[cell] = bit & (twice[ROW[cell]] | twice[COLUMN[cell]] | twice[REGION[cell]]) ? 1 : 0;
    into.blankCount += bit === 0 ? 1 : 0;
    into.invalidCount += into.invalid[cell];
  }
  return into;
}
