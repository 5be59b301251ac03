import {
  ALL,
  BOTTOM_ROW,
  GUARD,
  HIGH_THIRD,
  LAST_OF_EACH_THIRD,
  LOW_THIRD,
  LOW_TWO_THIRDS,
  mask,
  MIDDLE_ROW,
  MIDDLE_THIRD,
  ONE,
  REST_OF_EACH_THIRD,
  SOLVED,
  THIRDS,
  TOP_ROW,
  VECTOR,
} from './layout';
import { and, down, nextBand, or, or3, up, without } from './vector';

export const CONTRADICTION = 0;
export const SOLUTION = 1;
export const STUCK = 2;

/** Bands and stacks are worked on three digits at a time, packed into one vector. */
const TRIO: usize = 3 * VECTOR;
const SINGLES = memory.data(9 * 16, 16);

/** The whole rows for which `sum`, some cells plus `ALL`, has carried into the guard bit: the rows with any cell. */
// @inline
function carriedRows(sum: v128): v128 {
  const guards = and(sum, mask(GUARD));
  return i32x4.sub(guards, down(guards, 9));
}

/** A solved cell takes its digit from the rest of its row. Of two in one row, the second is emptied. */
// @inline
function clearRows(at: usize, solved: v128): void {
  const cells = v128.load(at);
  const placed = and(cells, solved);
  const sum = i32x4.add(placed, mask(ALL));
  v128.store(at, or(without(cells, carriedRows(sum)), without(placed, sum)));
}

// @inline
function nextRow(matrices: v128): v128 {
  return or(down(matrices, 10), up(matrices, 20));
}

// @inline
function nextRegion(matrices: v128): v128 {
  return or(and(down(matrices, 1), mask(REST_OF_EACH_THIRD)), and(up(matrices, 2), mask(LAST_OF_EACH_THIRD)));
}

/** A digit stays in a minirow only if the band's other two rows can take the other two regions. */
// @inline
function filterBands(at: usize): void {
  const a = v128.load(at);
  const b = v128.load(at, VECTOR);
  const c = v128.load(at, 2 * VECTOR);
  // Each third of a row gets one digit's minirows.
  const here = or3(
    and(or3(a, down(a, 3), down(a, 6)), mask(LOW_THIRD)),
    and(or3(b, down(b, 3), up(b, 3)), mask(MIDDLE_THIRD)),
    and(or3(c, up(c, 3), up(c, 6)), mask(HIGH_THIRD)),
  );
  const beside = nextRegion(here);
  const permanents = or(and(here, nextRow(beside)), and(beside, nextRow(here)));
  const kept = nextRegion(nextRow(permanents));
  const third = mask(LOW_THIRD);
  const spread = mask(THIRDS);
  v128.store(at, and(a, i32x4.mul(and(kept, third), spread)));
  v128.store(at, and(b, i32x4.mul(and(down(kept, 3), third), spread)), VECTOR);
  v128.store(at, and(c, i32x4.mul(and(down(kept, 6), third), spread)), 2 * VECTOR);
}

// @inline
function nextColumn(matrices: v128): v128 {
  return or(and(down(matrices, 3), mask(LOW_TWO_THIRDS)), and(up(matrices, 6), mask(HIGH_THIRD)));
}

/** A digit stays in a minicolumn only if the stack's other two columns can take the other two regions. */
// @inline
function filterStacks(at: usize): void {
  const a = v128.load(at);
  const b = v128.load(at, VECTOR);
  const c = v128.load(at, 2 * VECTOR);
  // Each row gets one digit's minicolumns.
  const here = or3(
    and(or3(a, down(a, 10), down(a, 20)), mask(TOP_ROW)),
    and(or3(b, down(b, 10), up(b, 10)), mask(MIDDLE_ROW)),
    and(or3(c, up(c, 10), up(c, 20)), mask(BOTTOM_ROW)),
  );
  const beside = nextColumn(here);
  const permanents = or(and(here, nextBand(beside)), and(beside, nextBand(here)));
  const kept = nextColumn(nextBand(permanents));
  const spread = mask(ONE);
  v128.store(at, and(a, i32x4.mul(and(kept, mask(TOP_ROW)), spread)));
  v128.store(at, and(b, i32x4.mul(and(down(kept, 10), mask(TOP_ROW)), spread)), VECTOR);
  v128.store(at, and(c, i32x4.mul(down(kept, 20), spread)), 2 * VECTOR);
}

/** Notes and returns the cells that are a digit's only place in their row. */
// @inline
function findSingles(frame: usize, digit: usize): v128 {
  const cells = v128.load(frame + digit);
  const beyondFirst = and(cells, i32x4.sub(cells, mask(ONE)));
  const singles = without(cells, carriedRows(i32x4.add(beyondFirst, mask(ALL))));
  v128.store(SINGLES + digit, singles);
  return singles;
}

/** Takes from a digit the cells that another has claimed, and returns what it has left. */
// @inline
function giveWay(frame: usize, digit: usize, claimed: v128): v128 {
  const cells = without(v128.load(frame + digit), v128.xor(claimed, v128.load(SINGLES + digit)));
  v128.store(frame + digit, cells);
  return cells;
}

/** With one digit in each cell: whether every digit is in every row, column and region. It costs a third of a sweep. */
// @inline
function isSolution(frame: usize): bool {
  let rows = mask(GUARD);
  let columns = mask(TOP_ROW);
  let regions = columns;
  for (let at = frame; at < frame + SOLVED; at += VECTOR) {
    const cells = v128.load(at);
    const minicolumns = or3(cells, down(cells, 10), down(cells, 20));
    rows = and(rows, i32x4.add(cells, mask(ALL)));
    columns = and(columns, or3(minicolumns, nextBand(minicolumns), nextBand(nextBand(minicolumns))));
    regions = and(regions, or3(minicolumns, down(minicolumns, 3), down(minicolumns, 6)));
  }
  const lacking = without(and(mask(LOW_THIRD), mask(TOP_ROW)), regions);
  return !v128.any_true(or3(v128.xor(rows, mask(GUARD)), v128.xor(columns, mask(TOP_ROW)), lacking));
}

/** Sweeps a frame until no further cell is solved. */
export function propagate(frame: usize): i32 {
  let solved = v128.load(frame, SOLVED);
  while (true) {
    // One short loop for each step lets the processor overlap the digits.
    for (let at = frame; at < frame + SOLVED; at += TRIO) {
      clearRows(at, solved);
      clearRows(at + VECTOR, solved);
      clearRows(at + 2 * VECTOR, solved);
    }
    for (let at = frame; at < frame + SOLVED; at += TRIO) filterBands(at);
    for (let at = frame; at < frame + SOLVED; at += TRIO) filterStacks(at);

    let claimed = i32x4.splat(0);
    for (let digit: usize = 0; digit < SOLVED; digit += TRIO) {
      claimed = v128.xor(claimed, findSingles(frame, digit));
      claimed = v128.xor(claimed, findSingles(frame, digit + VECTOR));
      claimed = v128.xor(claimed, findSingles(frame, digit + 2 * VECTOR));
    }

    let once = i32x4.splat(0);
    let twice = once;
    let leanest = mask(ALL);
    for (let digit: usize = 0; digit < SOLVED; digit += TRIO) {
      const a = giveWay(frame, digit, claimed);
      const b = giveWay(frame, digit + VECTOR, claimed);
      const c = giveWay(frame, digit + 2 * VECTOR, claimed);
      const either = or(a, b);
      const any = or(either, c);
      twice = or(twice, or3(and(a, b), and(either, c), and(once, any)));
      once = or(once, any);
      leanest = i32x4.min_u(leanest, i32x4.min_u(i32x4.min_u(a, b), c));
    }

    // A band in which some digit has no place counts as a band of empty cells.
    const covered = without(once, i32x4.eq(leanest, i32x4.splat(0)));
    if (v128.any_true(v128.xor(covered, mask(ALL)))) return CONTRADICTION;
    if (!v128.any_true(twice)) return isSolution(frame) ? SOLUTION : CONTRADICTION;
    const nowSolved = without(once, twice);
    if (!v128.any_true(v128.xor(nowSolved, solved))) {
      v128.store(frame, solved, SOLVED);
      return STUCK;
    }
    solved = nowSolved;
  }
}
