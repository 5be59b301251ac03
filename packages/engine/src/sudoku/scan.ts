import {
  BLANK,
  cellsThatBreak,
  clueCount,
  type Condition,
  digitBit,
  type Geometry,
  geometryOf,
  type Grid,
  isClassic,
  type PuzzleLike,
  puzzleOf,
} from '@deduce/core/sudoku';
import { createScan, type Scan, scanClassic } from './classic/scan.ts';
import { lowestDigit } from './classic/house-digits.ts';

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
      grid[cell] = lowestDigit(rest);
      if (cellsThatBreak(condition, grid, digits).includes(cell)) candidates[cell] ^= rest & -rest;
      grid[cell] = BLANK;
    }
  }
}

function scanConditions(geometry: Geometry, grid: Grid, into: Scan): void {
  const { conditions, allDigits, cells } = geometry;
  for (const cell of cells) into.candidates[cell] = grid[cell] === BLANK ? allDigits : 0;
  into.invalid.fill(0);
  const trial = new Uint8Array(grid);
  for (const condition of conditions) if (condition.type === 'distinct') scanDistinct(condition, grid, into);
  for (const condition of conditions) if (condition.type !== 'distinct') scanByTrial(condition, trial, into, geometry);
  into.blankCount = grid.length - clueCount(grid);
  into.invalidCount = clueCount(into.invalid);
}

/**
 * AutoScan: the digits that would break no rule at once and are not struck, and the cells that break one. Given a scan
 * to fill, it allocates nothing for a classic puzzle.
 */
export function scan(puzzle: PuzzleLike, into?: Scan): Scan {
  const { variant, givens, grid = givens, struck } = puzzleOf(puzzle);
  const found = into ?? createScan(variant.size);
  if (grid.length !== found.candidates.length)
    throw new RangeError(`${grid.length} cells, need ${found.candidates.length}`);
  if (isClassic(variant)) scanClassic(grid, found);
  else scanConditions(geometryOf(variant), grid, found);
  for (let cell = 0; struck !== undefined && cell < grid.length; cell++) found.candidates[cell] &= ~struck[cell];
  return found;
}
