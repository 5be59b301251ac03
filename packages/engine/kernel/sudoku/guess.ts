import { ALL, CELL_MASKS, FRAME, mask, PEER_MASKS, SOLVED, VECTOR } from './layout';
import { and, or, without } from './vector';

/** Ranks a cell by its unsolved peers. The bit index rides in the low byte, so the greatest rank names its cell. */
// @inline
function rank(index: u32, unsolvedLow: u64, unsolvedHigh: u64): u32 {
  const peers = <usize>index * VECTOR;
  const low = popcnt(load<u64>(peers, PEER_MASKS) & unsolvedLow);
  const high = popcnt(load<u64>(peers, PEER_MASKS + 8) & unsolvedHigh);
  return ((<u32>(low + high)) << 8) | index;
}

/** Of some cells, the one with the most unsolved peers. */
// @inline
function busiest(cells: v128, unsolved: v128): v128 {
  const low = <u64>i64x2.extract_lane(unsolved, 0);
  const high = <u64>i64x2.extract_lane(unsolved, 1);
  let best: u32 = 0;
  for (let rest = <u64>i64x2.extract_lane(cells, 0); rest !== 0; rest &= rest - 1) {
    best = max(best, rank(<u32>ctz(rest), low, high));
  }
  for (let rest = <u64>i64x2.extract_lane(cells, 1); rest !== 0; rest &= rest - 1) {
    best = max(best, rank(64 + <u32>ctz(rest), low, high));
  }
  return v128.load(<usize>(best & 0xff) * VECTOR, CELL_MASKS);
}

// @inline
function first(cells: v128): v128 {
  const low = i64x2.extract_lane(cells, 0);
  const index = low !== 0 ? ctz(low) : 64 + ctz(i64x2.extract_lane(cells, 1));
  return v128.load(<usize>index * VECTOR, CELL_MASKS);
}

/** Splits a stuck frame at a cell of a zone. The frame above gets the cell's lowest digit, and this one keeps the others. */
// @inline
function split(frame: usize, zone: v128, isRanked: bool): void {
  let once = i32x4.splat(0);
  let twice = once;
  let thrice = once;
  let more = once;
  for (let at = frame; at < frame + SOLVED; at += VECTOR) {
    const cells = v128.load(at);
    more = or(more, and(thrice, cells));
    thrice = or(thrice, and(twice, cells));
    twice = or(twice, and(once, cells));
    once = or(once, cells);
  }
  const pairs = without(twice, thrice);
  let choices = and(zone, pairs);
  if (!v128.any_true(choices)) choices = and(zone, without(thrice, more));
  if (!v128.any_true(choices)) choices = and(zone, twice);
  const cell = isRanked ? busiest(choices, twice) : first(choices);

  let taken = i32x4.splat(0);
  for (let at = frame; at < frame + SOLVED; at += VECTOR) {
    const cells = v128.load(at);
    const here = and(cells, cell);
    v128.store(at, without(cells, taken), FRAME);
    v128.store(at, without(cells, without(here, taken)));
    taken = or(taken, here);
  }
  const solved = without(mask(ALL), twice);
  v128.store(frame, or(solved, cell), FRAME + SOLVED);
  v128.store(frame, or(solved, and(cell, pairs)), SOLVED);
}

/** Guesses in the busiest of the cells with fewest candidates. */
export function guess(frame: usize): void {
  split(frame, i32x4.splat(-1), true);
}

/** Guesses in the first of a zone's cells with fewest candidates. */
export function guessIn(frame: usize, zone: v128): void {
  split(frame, zone, false);
}
