// Digits count from 0 in this kernel, and digit `d` is bit `d` of a set. With nine digits, a table holds the answer for
// each of the 512 sets. With sixteen it would not fit the cache, so the answer is worked out each time.
import { IS_WIDE, VECTOR } from './limits';

export const TOP_DIGIT = MAX_DIGITS - 1;

/** A tally counts a fixed cell as `1 << SETTLED_SHIFT` places, which is more than any house has. */
export const SETTLED_SHIFT = 5;

// The bytes of `boundsOf`. Adding the bounds of several sets adds up each of the first three.
export const HIGHEST_SHIFT = 8;
export const OPEN_SHIFT = 16;
export const SPAN_SHIFT = 24;

const TABLED_SETS = IS_WIDE ? 0 : 1 << MAX_DIGITS;
/** For each byte, its bits as eight bytes. */
const SPREAD_BYTES = memory.data(256 * 8, 8);
const TALLIES = memory.data(TABLED_SETS * VECTOR + VECTOR, 16);
/** These two have an entry for each set as it is, and then one for each set mirrored. */
const FACINGS = memory.data(TABLED_SETS * 4 + 4, 4);
const BOUNDS = memory.data(TABLED_SETS * 8 + 8, 4);

/** What `facing` and `boundsOf` take to mirror a set. They take 0 to leave it as it is. */
export const MIRROR = 1 << MAX_DIGITS;

// @inline
export function isSingle(set: i32): bool {
  return (set & (set - 1)) === 0;
}

// @inline
export function lowestBit(set: i32): i32 {
  return set & -set;
}

/** The highest digit of a set, as a set; that of an empty set is digit 0. */
// @inline
export function highestBit(set: i32): i32 {
  return 1 << (31 - clz(set | 1));
}

/** A byte for each digit: 1 if the set has it. */
// @inline
export function onesOf(set: i32): v128 {
  return v128.load64_lane((set >> 8) << 3, v128.load64_zero((set & 255) << 3, SPREAD_BYTES), 1, SPREAD_BYTES);
}

// @inline
function computeTally(set: i32): v128 {
  return i16x8.shl(onesOf(set), select(SETTLED_SHIFT, 0, isSingle(set)));
}

// @inline
function computeFacing(set: i32, mirror: i32): i32 {
  let bits = ((set & 0x5555) << 1) | ((set >> 1) & 0x5555);
  bits = ((bits & 0x3333) << 2) | ((bits >> 2) & 0x3333);
  bits = ((bits & 0x0f0f) << 4) | ((bits >> 4) & 0x0f0f);
  return select((((bits & 0xff) << 8) | (bits >> 8)) >> (16 - MAX_DIGITS), set, mirror !== 0);
}

// @inline
function computeBounds(set: i32, mirror: i32): u32 {
  const highest = 31 - clz(set);
  const span = highest - ctz(set);
  const low = select(TOP_DIGIT - highest, ctz(set), mirror !== 0);
  const bounds = low | ((low + span) << HIGHEST_SHIFT) | (i32(span > 0) << OPEN_SHIFT) | (span << SPAN_SHIFT);
  return select(bounds, 0, set !== 0);
}

/** A byte for each digit: what a cell with these candidates adds to the count of that digit's places. */
// @inline
export function tallyOf(set: i32): v128 {
  return IS_WIDE ? computeTally(set) : v128.load(set * VECTOR, TALLIES);
}

/** A set as it is, or mirrored: with `TOP_DIGIT - d` for each digit `d`. */
// @inline
export function facing(set: i32, mirror: i32): i32 {
  return IS_WIDE ? computeFacing(set, mirror) : <i32>load<u16>((set + mirror) << 1, FACINGS);
}

/** Four bytes about `facing(set, mirror)`: its lowest digit, its highest, 1 if they differ, and by how much. */
// @inline
export function boundsOf(set: i32, mirror: i32): u32 {
  return IS_WIDE ? computeBounds(set, mirror) : load<u32>((set + mirror) << 2, BOUNDS);
}

for (let bit = 0; bit < 256 * 8; bit++) store<u8>(bit, (bit >> (3 + (bit & 7))) & 1, SPREAD_BYTES);
for (let set = 0; set < TABLED_SETS; set++) {
  v128.store(set * VECTOR, computeTally(set), TALLIES);
  for (let mirror = 0; mirror <= MIRROR; mirror += MIRROR) {
    store<u16>((set + mirror) << 1, computeFacing(set, mirror), FACINGS);
    store<u32>((set + mirror) << 2, computeBounds(set, mirror), BOUNDS);
  }
}
