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
  sightOf,
} from '@deduce/core/sudoku';
import { createScan, type Scan, scanClassic } from './classic/scan.ts';
import { keepValid } from './keep-valid.ts';

/** The cells that break a condition. Most conditions are houses, whose repeats are quicker to find as bits. */
function markInvalid(condition: Condition, grid: Grid, { invalid }: Scan, { digits }: Geometry): void {
  if (condition.type !== 'distinct') {
    for (const cell of cellsThatBreak(condition, grid, digits)) invalid[cell] = 1;
    return;
  }
  let once = 0;
  let twice = 0;
  for (const cell of condition.cells) {
    twice |= once & digitBit(grid[cell]);
    once |= digitBit(grid[cell]);
  }
  if (twice !== 0) for (const cell of condition.cells) if ((twice & digitBit(grid[cell])) !== 0) invalid[cell] = 1;
}

function scanConditions(geometry: Geometry, grid: Grid, into: Scan): void {
  const { conditions, allDigits, cells } = geometry;
  for (const cell of cells) into.candidates[cell] = grid[cell] === BLANK ? allDigits : 0;
  into.invalid.fill(0);
  const trial = new Uint8Array(grid);
  for (const condition of conditions) {
    markInvalid(condition, grid, into, geometry);
    keepValid(condition, trial, into.candidates, geometry);
  }
  into.blankCount = grid.length - clueCount(grid);
  into.invalidCount = clueCount(into.invalid);
}

/**
 * AutoScan: the digits that would break no rule at once and are not struck, and the cells that break one. Under fog it
 * goes by what is lit. Given a scan to fill, it allocates nothing for a classic puzzle.
 */
export function scan(puzzle: PuzzleLike, into?: Scan): Scan {
  const { variant, givens, grid = givens, struck } = sightOf(puzzleOf(puzzle));
  const found = into ?? createScan(variant.size);
  if (grid.length !== found.candidates.length)
    throw new RangeError(`${grid.length} cells, need ${found.candidates.length}`);
  if (isClassic(variant)) scanClassic(grid, found);
  else scanConditions(geometryOf(variant), grid, found);
  for (let cell = 0; struck !== undefined && cell < grid.length; cell++) found.candidates[cell] &= ~struck[cell];
  return found;
}
