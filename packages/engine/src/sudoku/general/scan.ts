import {
  BLANK,
  cellsThatBreak,
  type Condition,
  digitBit,
  type Geometry,
  type Grid,
  isClassic,
} from '@deduce/core/sudoku';
import { scan, type Scan } from '../scan.ts';
import { lowestOf } from './digit-sets.ts';

function scanDistinct({ cells }: Condition, grid: Grid, { candidates, invalid }: Scan): void {
  let once = 0;
  let twice = 0;
  for (const cell of cells) {
    twice |= once & digitBit(grid[cell]);
    once |= digitBit(grid[cell]);
  }
  for (const cell of cells) {
    candidates[cell] &= ~once;
    if ((twice & digitBit(grid[cell])) !== 0) invalid[cell] = 1;
  }
}

/** Tries each candidate that is left in its cell of `grid`, which it leaves as it was. */
function scanByTrial(condition: Condition, grid: Grid, { candidates, invalid }: Scan, { digits }: Geometry): void {
  for (const cell of cellsThatBreak(condition, grid, digits)) invalid[cell] = 1;
  for (const cell of condition.cells) {
    for (let rest = candidates[cell]; rest !== 0; rest &= rest - 1) {
      grid[cell] = lowestOf(rest);
      if (cellsThatBreak(condition, grid, digits).includes(cell)) candidates[cell] ^= rest & -rest;
      grid[cell] = BLANK;
    }
  }
}

/** AutoScan for any geometry: the digits that would break no rule at once, and the cells that break one. */
export function scanIn(geometry: Geometry, grid: Grid): Scan {
  if (isClassic(geometry.variant)) return scan(grid);
  const { conditions, allDigits, cellCount } = geometry;
  const candidates = Uint16Array.from(grid, (value) => (value === BLANK ? allDigits : 0));
  const found = { candidates, invalid: new Uint8Array(cellCount), blankCount: 0, invalidCount: 0 };
  const trial = grid.slice();
  for (const condition of conditions) if (condition.type === 'distinct') scanDistinct(condition, grid, found);
  for (const condition of conditions) if (condition.type !== 'distinct') scanByTrial(condition, trial, found, geometry);
  for (let cell = 0; cell < cellCount; cell++) {
    found.blankCount += Number(grid[cell] === BLANK);
    found.invalidCount += found.invalid[cell];
  }
  return found;
}
