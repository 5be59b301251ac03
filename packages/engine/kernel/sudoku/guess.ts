// The simple guess, which suits any stuck frame. fork.ts has a better one for most.
import { and, or, without, zero } from '../vector';
import { ALL, CELL_MASKS, mask, PEER_MASKS, SOLVED, VECTOR } from './layout';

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

/**
 * Splits a stuck frame at the busiest of its cells with fewest candidates. `tried` gets the cell's lowest digit, and
 * `waiting` the others. Either may be the frame itself.
 */
export function guess(frame: usize, tried: usize, waiting: usize): void {
  let once = zero();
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
  let choices = pairs;
  if (!v128.any_true(choices)) choices = without(thrice, more);
  if (!v128.any_true(choices)) choices = twice;
  const cell = busiest(choices, twice);

  let taken = zero();
  for (let digit: usize = 0; digit < SOLVED; digit += VECTOR) {
    const cells = v128.load(frame + digit);
    const here = and(cells, cell);
    v128.store(tried + digit, without(cells, taken));
    v128.store(waiting + digit, without(cells, without(here, taken)));
    taken = or(taken, here);
  }
  const solved = without(mask(ALL), twice);
  v128.store(tried, or(solved, cell), SOLVED);
  v128.store(waiting, or(solved, and(cell, pairs)), SOLVED);
}
