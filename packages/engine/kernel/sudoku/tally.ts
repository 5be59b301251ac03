// Counts solutions without visiting each. README.md explains why frames recur.
import { guess } from './guess';
import { ALL, FRAME, mask, SOLVED, VECTOR } from './layout';
import { housesCanBeCompleted } from './matching';
import { PATIENCE, STACK } from './search';
import { propagate, SOLUTION, STUCK } from './sweep';
import { or, without } from './vector';

/** An entry is a frame's candidates in its unsolved cells, then their number of solutions, and the run that found it. */
const COUNT: usize = SOLVED;
const RUN: usize = SOLVED + 8;
const TABLE_BITS: u64 = 14;
const TABLE = memory.data((<i32>FRAME) << (<i32>TABLE_BITS), 64);
/** The entries that are being counted. Each guess on the way to a frame has removed a candidate. */
const OPEN_ENTRIES = memory.data(9 * 81 * <i32>FRAME, 16);

/** With more unsolved cells than this, the best guess anywhere saves more than the table does. */
const WIDE_OPEN = 54;

/** No run uses another's entries, so that its time does not depend on what came before. */
let run: u64 = 0;
let found: u64 = 0;
let wanted: u64 = 0;
let guessesSinceSolution = 0;

/** Writes what is left to decide in a frame to an entry, and returns that entry's place in the table. */
// @inline
function describe(frame: usize, entry: usize): usize {
  const solved = v128.load(frame, SOLVED);
  let hash = i32x4.splat(0);
  for (let digit: usize = 0; digit < SOLVED; digit += VECTOR) {
    const cells = without(v128.load(frame + digit), solved);
    v128.store(entry + digit, cells);
    hash = i32x4.add(i32x4.add(hash, i32x4.shl(hash, 3)), cells);
  }
  const mixed = <u64>i64x2.extract_lane(hash, 0) * 0x9e3779b97f4a7c15 + <u64>i64x2.extract_lane(hash, 1);
  return TABLE + FRAME * <usize>((mixed * 0xd6e8feb86659fd93) >> (64 - TABLE_BITS));
}

// @inline
function isKnown(entry: usize, slot: usize): bool {
  let differences = i32x4.splat(0);
  for (let digit: usize = 0; digit < SOLVED; digit += VECTOR) {
    differences = or(differences, v128.xor(v128.load(entry + digit), v128.load(slot + digit)));
  }
  return !v128.any_true(differences) && load<u64>(slot, RUN) === run;
}

/** Where to guess: in the first band that is not finished, unless most branches are still likely to fail. */
// @inline
function zoneOf(frame: usize): v128 {
  const unsolved = without(mask(ALL), v128.load(frame, SOLVED));
  const count = popcnt(i64x2.extract_lane(unsolved, 0)) + popcnt(i64x2.extract_lane(unsolved, 1));
  if (count > WIDE_OPEN || i64x2.extract_lane(unsolved, 0) === 0) return unsolved;
  return i32x4.extract_lane(unsolved, 0) !== 0 ? i32x4(-1, 0, 0, 0) : i32x4(0, -1, 0, 0);
}

// @inline
function add(count: u64): void {
  found += count;
  if (count > 0) guessesSinceSolution = 0;
}

function explore(frame: usize, entry: usize): void {
  const outcome = propagate(frame);
  if (outcome !== STUCK) return add(outcome === SOLUTION ? 1 : 0);
  const slot = describe(frame, entry);
  if (isKnown(entry, slot)) return add(load<u64>(slot, COUNT));
  const isStalled = ++guessesSinceSolution > PATIENCE;
  if (isStalled && !housesCanBeCompleted(frame)) return;

  const before = found;
  guess(frame, isStalled ? mask(ALL) : zoneOf(frame));
  explore(frame + FRAME, entry + FRAME);
  if (found >= wanted) return;
  explore(frame, entry + FRAME);
  for (let digit: usize = 0; digit < SOLVED; digit += VECTOR) v128.store(slot + digit, v128.load(entry + digit));
  store<u64>(slot, found - before, COUNT);
  store<u64>(slot, run, RUN);
}

/** Counts the solutions of the first frame, no further than `limit`. */
export function tally(limit: u64): u64 {
  run++;
  found = 0;
  wanted = limit;
  guessesSinceSolution = 0;
  explore(STACK, OPEN_ENTRIES);
  return min(found, limit);
}
