// Counts solutions without visiting each. README.md explains why frames recur.
import { guess, guessIn } from './guess';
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
/** Some bits of each entry's hash. They stay in the processor's cache, and spare most misses a look at the table. */
const TAGS = memory.data(2 << (<i32>TABLE_BITS), 64);
/** 2^64 over the golden ratio, which spreads a product's bits. */
const MIXER: u64 = (u64(0x9e3779b9) << 32) | u64(0x7f4a7c15);
/** The entries that are being counted. Each guess on the way to a frame has removed a candidate. */
const OPEN_ENTRIES = memory.data(9 * 81 * <i32>FRAME, 16);

/** With more unsolved cells than this, the best guess anywhere saves more than the table does. */
const WIDE_OPEN = 57;

/** No run uses another's entries, so that its time does not depend on what came before. */
let run: u64 = 0;
let found: u64 = 0;
let wanted: u64 = 0;
let guessesSinceSolution = 0;

/** Writes what is left to decide in a frame to an entry, and returns a hash of it. */
// @inline
function describe(frame: usize, entry: usize): u64 {
  const solved = v128.load(frame, SOLVED);
  let hash = i32x4.splat(0);
  for (let digit: usize = 0; digit < SOLVED; digit += VECTOR) {
    const cells = without(v128.load(frame + digit), solved);
    v128.store(entry + digit, cells);
    hash = i32x4.add(i32x4.add(hash, i32x4.shl(hash, 3)), cells);
  }
  const mixed = <u64>i64x2.extract_lane(hash, 0) * MIXER + <u64>i64x2.extract_lane(hash, 1);
  return (mixed + run) * MIXER;
}

// @inline
function isKnown(entry: usize, slot: usize): bool {
  let differences = i32x4.splat(0);
  for (let digit: usize = 0; digit < SOLVED; digit += VECTOR) {
    differences = or(differences, v128.xor(v128.load(entry + digit), v128.load(slot + digit)));
  }
  return !v128.any_true(differences) && load<u64>(slot, RUN) === run;
}

/** Guesses in the first band that is not finished, unless most branches are still likely to fail. */
// @inline
function guessToRecur(frame: usize): void {
  const unsolved = without(mask(ALL), v128.load(frame, SOLVED));
  const count = popcnt(i64x2.extract_lane(unsolved, 0)) + popcnt(i64x2.extract_lane(unsolved, 1));
  if (count > WIDE_OPEN) guess(frame);
  else if (i32x4.extract_lane(unsolved, 0) !== 0) guessIn(frame, i32x4(-1, 0, 0, 0));
  else guessIn(frame, i32x4.extract_lane(unsolved, 1) !== 0 ? i32x4(0, -1, 0, 0) : unsolved);
}

// @inline
function add(count: u64): void {
  found += count;
  if (count > 0) guessesSinceSolution = 0;
}

function explore(frame: usize, entry: usize): void {
  const outcome = propagate(frame);
  if (outcome !== STUCK) return add(outcome === SOLUTION ? 1 : 0);
  const hash = describe(frame, entry);
  const index = <usize>(hash >> (64 - TABLE_BITS));
  const slot = TABLE + index * FRAME;
  const tag = <u16>(hash >> 32);
  if (load<u16>(index * 2, TAGS) === tag && isKnown(entry, slot)) return add(load<u64>(slot, COUNT));
  const isStalled = ++guessesSinceSolution > PATIENCE;
  if (isStalled && !housesCanBeCompleted(frame)) return;

  const before = found;
  if (isStalled) guess(frame);
  else guessToRecur(frame);
  explore(frame + FRAME, entry + FRAME);
  if (found >= wanted) return;
  explore(frame, entry + FRAME);
  for (let digit: usize = 0; digit < SOLVED; digit += VECTOR) v128.store(slot + digit, v128.load(entry + digit));
  store<u64>(slot, found - before, COUNT);
  store<u64>(slot, run, RUN);
  store<u16>(index * 2, tag, TAGS);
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
