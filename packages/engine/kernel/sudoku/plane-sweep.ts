// The sweep on planes: every instruction works on 128 frames. A cell, a region or a minirow is the offset of its first plane.
import { and, or, or3, twoOf, without, zero } from '../vector';
import { BAND, COLUMN, DIGIT, PLANES, REGION, ROW } from './planes';

/** For each cell, the lanes in which it had several candidates before this sweep. */
const OPEN = memory.data(<i32>DIGIT, 64);
/** For each cell, the lanes in which it is some digit's only place in its region. */
const CLAIMED = memory.data(<i32>DIGIT, 64);
/** For each digit and region, the lanes in which the digit had several places there at its last turn. */
const SEVERAL = memory.data(9 * <i32>DIGIT, 64);
// Where the digit whose turn it is has a solved cell in a region, and any place in a minirow or a minicolumn.
const PLACED = memory.data(<i32>DIGIT, 64);
const MINIROWS = memory.data(<i32>DIGIT, 64);
const MINICOLUMNS = memory.data(<i32>DIGIT, 64);

// Sets of lanes, as the last sweep left them.
export const ALIVE = memory.data(16, 16);
export const UNFINISHED = memory.data(16, 16);
export const MOVING = memory.data(16, 16);

/** The offset of each cell. */
const CELLS = memory.data(81 * 2, 2);
for (let cell: usize = 0; cell < 81; cell++) {
  const region = (cell / 27) * BAND + ((cell / 9) % 3) * REGION;
  store<u16>(cell * 2, region + ((cell / 3) % 3) * ROW + (cell % 3) * COLUMN, CELLS);
}

// @inline
function solvedInMinirow(at: usize, cell: usize): v128 {
  return or3(
    without(v128.load(at, PLANES), v128.load(cell, OPEN)),
    without(v128.load(at, PLANES + COLUMN), v128.load(cell, OPEN + COLUMN)),
    without(v128.load(at, PLANES + 2 * COLUMN), v128.load(cell, OPEN + 2 * COLUMN)),
  );
}

/** The lanes in which a digit loses a cell. A digit with one place in the region is the one that claimed it. */
// @inline
function lost(open: v128, claimed: v128, placed: v128, several: v128): v128 {
  return or(and(open, placed), and(claimed, several));
}

// @inline
function clearMinirow(at: usize, cell: usize, placed: v128, several: v128): void {
  const a = without(v128.load(at, PLANES), lost(v128.load(cell, OPEN), v128.load(cell, CLAIMED), placed, several));
  v128.store(at, a, PLANES);
  const b = without(
    v128.load(at, PLANES + COLUMN),
    lost(v128.load(cell, OPEN + COLUMN), v128.load(cell, CLAIMED + COLUMN), placed, several),
  );
  v128.store(at, b, PLANES + COLUMN);
  const c = without(
    v128.load(at, PLANES + 2 * COLUMN),
    lost(v128.load(cell, OPEN + 2 * COLUMN), v128.load(cell, CLAIMED + 2 * COLUMN), placed, several),
  );
  v128.store(at, c, PLANES + 2 * COLUMN);
  v128.store(cell, or3(a, b, c), MINIROWS);
}

/** A digit that has a solved cell leaves the rest of the region, and any digit leaves the cells that others have claimed. */
// @inline
function clearRegion(digit: usize, region: usize): void {
  const at = digit + region;
  const placed = or3(
    solvedInMinirow(at, region),
    solvedInMinirow(at + ROW, region + ROW),
    solvedInMinirow(at + 2 * ROW, region + 2 * ROW),
  );
  v128.store(region, placed, PLACED);
  const several = v128.load(at, SEVERAL);
  clearMinirow(at, region, placed, several);
  clearMinirow(at + ROW, region + ROW, placed, several);
  clearMinirow(at + 2 * ROW, region + 2 * ROW, placed, several);
}

// @inline
function permanent(a: v128, b: v128, c: v128, d: v128): v128 {
  return or(and(a, d), and(b, c));
}

// @inline
function keepInMinicolumn(at: usize, top: v128, middle: v128, bottom: v128): v128 {
  const a = and(v128.load(at, PLANES), top);
  v128.store(at, a, PLANES);
  const b = and(v128.load(at, PLANES + ROW), middle);
  v128.store(at, b, PLANES + ROW);
  const c = and(v128.load(at, PLANES + 2 * ROW), bottom);
  v128.store(at, c, PLANES + 2 * ROW);
  return or3(a, b, c);
}

/** A digit stays in a minirow only if the band's other two rows can take the other two regions. */
// @inline
function filterMinirows(digit: usize, region: usize, second: usize, third: usize): void {
  const a0 = v128.load(second, MINIROWS);
  const a1 = v128.load(second, MINIROWS + ROW);
  const a2 = v128.load(second, MINIROWS + 2 * ROW);
  const b0 = v128.load(third, MINIROWS);
  const b1 = v128.load(third, MINIROWS + ROW);
  const b2 = v128.load(third, MINIROWS + 2 * ROW);
  const top = permanent(a1, a2, b1, b2);
  const middle = permanent(a0, a2, b0, b2);
  const bottom = permanent(a0, a1, b0, b1);
  const at = digit + region;
  v128.store(region, keepInMinicolumn(at, top, middle, bottom), MINICOLUMNS);
  v128.store(region, keepInMinicolumn(at + COLUMN, top, middle, bottom), MINICOLUMNS + COLUMN);
  v128.store(region, keepInMinicolumn(at + 2 * COLUMN, top, middle, bottom), MINICOLUMNS + 2 * COLUMN);
}

// @inline
function keepInMinirow(at: usize, left: v128, centre: v128, right: v128): v128 {
  const a = and(v128.load(at, PLANES), left);
  v128.store(at, a, PLANES);
  const b = and(v128.load(at, PLANES + COLUMN), centre);
  v128.store(at, b, PLANES + COLUMN);
  const c = and(v128.load(at, PLANES + 2 * COLUMN), right);
  v128.store(at, c, PLANES + 2 * COLUMN);
  return or3(a, b, c);
}

// @inline
function claimMinirow(cell: usize, row: v128, left: v128, centre: v128, right: v128): void {
  v128.store(cell, or(v128.load(cell, CLAIMED), and(row, left)), CLAIMED);
  v128.store(cell, or(v128.load(cell, CLAIMED + COLUMN), and(row, centre)), CLAIMED + COLUMN);
  v128.store(cell, or(v128.load(cell, CLAIMED + 2 * COLUMN), and(row, right)), CLAIMED + 2 * COLUMN);
}

/** The same for minicolumns. Then a digit with one row and one column left in the region claims that cell. */
// @inline
function filterMinicolumns(digit: usize, region: usize, second: usize, third: usize): void {
  const a0 = v128.load(second, MINICOLUMNS);
  const a1 = v128.load(second, MINICOLUMNS + COLUMN);
  const a2 = v128.load(second, MINICOLUMNS + 2 * COLUMN);
  const b0 = v128.load(third, MINICOLUMNS);
  const b1 = v128.load(third, MINICOLUMNS + COLUMN);
  const b2 = v128.load(third, MINICOLUMNS + 2 * COLUMN);
  const left = and(permanent(a1, a2, b1, b2), v128.load(region, MINICOLUMNS));
  const centre = and(permanent(a0, a2, b0, b2), v128.load(region, MINICOLUMNS + COLUMN));
  const right = and(permanent(a0, a1, b0, b1), v128.load(region, MINICOLUMNS + 2 * COLUMN));
  const at = digit + region;
  const top = keepInMinirow(at, left, centre, right);
  const middle = keepInMinirow(at + ROW, left, centre, right);
  const bottom = keepInMinirow(at + 2 * ROW, left, centre, right);
  const several = or(twoOf(top, middle, bottom), twoOf(left, centre, right));
  v128.store(at, several, SEVERAL);
  claimMinirow(region, without(top, several), left, centre, right);
  claimMinirow(region + ROW, without(middle, several), left, centre, right);
  claimMinirow(region + 2 * ROW, without(bottom, several), left, centre, right);
  // The digit needs a place, and must not be solved twice: such a lane would otherwise never stop moving.
  const isSound = without(or3(top, middle, bottom), and(several, v128.load(region, PLACED)));
  v128.store(ALIVE, and(v128.load(ALIVE), isSound));
}

function filterDigit(digit: usize): void {
  for (let band: usize = 0; band < DIGIT; band += BAND) {
    for (let region = band; region < band + 3 * REGION; region += REGION) clearRegion(digit, region);
  }
  for (let band: usize = 0; band < DIGIT; band += BAND) {
    filterMinirows(digit, band, band + REGION, band + 2 * REGION);
    filterMinirows(digit, band + REGION, band, band + 2 * REGION);
    filterMinirows(digit, band + 2 * REGION, band, band + REGION);
  }
  for (let stack: usize = 0; stack < 3 * REGION; stack += REGION) {
    filterMinicolumns(digit, stack, stack + BAND, stack + 2 * BAND);
    filterMinicolumns(digit, stack + BAND, stack, stack + 2 * BAND);
    filterMinicolumns(digit, stack + 2 * BAND, stack, stack + BAND);
  }
}

/** Finds the open cells. A lane is moving while a claimed cell is still open, or a solved one is not yet claimed. */
export function settle(): void {
  let alive = v128.load(ALIVE);
  let unfinished = zero();
  let settled = alive;
  for (let index: usize = 0; index < 81 * 2; index += 2) {
    const cell = <usize>load<u16>(index, CELLS);
    const x1 = v128.load(cell, PLANES);
    const x2 = v128.load(cell, PLANES + DIGIT);
    const x3 = v128.load(cell, PLANES + 2 * DIGIT);
    const x4 = v128.load(cell, PLANES + 3 * DIGIT);
    const x5 = v128.load(cell, PLANES + 4 * DIGIT);
    const x6 = v128.load(cell, PLANES + 5 * DIGIT);
    const x7 = v128.load(cell, PLANES + 6 * DIGIT);
    const x8 = v128.load(cell, PLANES + 7 * DIGIT);
    const x9 = v128.load(cell, PLANES + 8 * DIGIT);
    const low = or3(x1, x2, x3);
    const middle = or3(x4, x5, x6);
    const high = or3(x7, x8, x9);
    const open = or(or3(twoOf(x1, x2, x3), twoOf(x4, x5, x6), twoOf(x7, x8, x9)), twoOf(low, middle, high));
    v128.store(cell, open, OPEN);
    alive = and(alive, or3(low, middle, high));
    settled = and(settled, v128.xor(open, v128.load(cell, CLAIMED)));
    unfinished = or(unfinished, open);
  }
  v128.store(ALIVE, alive);
  v128.store(UNFINISHED, unfinished);
  v128.store(MOVING, without(and(alive, unfinished), settled));
}

/** Forgets the claims of every lane but those that go on with the same frame. */
export function startSweeps(goingOn: v128): void {
  for (let index: usize = 0; index < 81 * 2; index += 2) {
    const cell = <usize>load<u16>(index, CELLS);
    v128.store(cell, and(v128.load(cell, CLAIMED), goingOn), CLAIMED);
  }
  const fresh = v128.not(goingOn);
  for (let band: usize = 0; band < 9 * DIGIT; band += BAND) {
    v128.store(band, or(v128.load(band, SEVERAL), fresh), SEVERAL);
    v128.store(band, or(v128.load(band, SEVERAL + REGION), fresh), SEVERAL + REGION);
    v128.store(band, or(v128.load(band, SEVERAL + 2 * REGION), fresh), SEVERAL + 2 * REGION);
  }
  v128.store(ALIVE, i32x4.splat(-1));
  settle();
}

/** The first part of a sweep, which `settle` ends. */
export function filterDigits(): void {
  for (let digit: usize = 0; digit < 9 * DIGIT; digit += DIGIT) filterDigit(digit);
}
