// Steps on eight sets of digits at once. Each has a lane of 16 bits, unless a comment says otherwise.
import { and, or, zero } from '../vector';
import { LANES, VECTOR } from './limits';

/** For each choice of lanes, the shuffle that moves them to the front and clears the rest. */
const PACKINGS = memory.data(256 * VECTOR, 16);

/** All ones in the lanes that are empty. */
// @inline
export function whereEmpty(sets: v128): v128 {
  return i16x8.eq(sets, zero());
}

/** Each lane without its lowest digit, which leaves something only where it had several. */
// @inline
export function beyondLowest(sets: v128): v128 {
  return and(sets, i16x8.add(sets, i16x8.splat(-1)));
}

/** All ones in the lanes that have one digit at most. */
// @inline
export function whereSingle(sets: v128): v128 {
  return whereEmpty(beyondLowest(sets));
}

/** The top bits of sixteen lanes. */
// @inline
export function topBits(first: v128, second: v128): i32 {
  return i8x16.bitmask(i8x16.narrow_i16x8_s(first, second));
}

/** The lanes that the bits of `chosen` name, moved to the front. */
// @inline
export function pack(lanes: v128, chosen: i32): v128 {
  return i8x16.swizzle(lanes, v128.load(chosen * VECTOR, PACKINGS));
}

/** The digits that any lane has. */
// @inline
export function unionOf(sets: v128): i32 {
  const four = or(sets, v128.shuffle<i32>(sets, sets, 2, 3, 0, 1));
  const two = i32x4.extract_lane(or(four, v128.shuffle<i32>(four, four, 1, 0, 3, 2)), 0);
  return (two | (two >> 16)) & 0xffff;
}

// Three steps that take eight vectors to one, whose lane `i` is the union of all lanes of vector `i`.

// @inline
export function mergeOnes(a: v128, b: v128): v128 {
  return or(v128.shuffle<i16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11), v128.shuffle<i16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15));
}

// @inline
export function mergeTwos(a: v128, b: v128): v128 {
  return or(v128.shuffle<i32>(a, b, 0, 4, 1, 5), v128.shuffle<i32>(a, b, 2, 6, 3, 7));
}

// @inline
export function mergeFours(a: v128, b: v128): v128 {
  return or(v128.shuffle<i64>(a, b, 0, 2), v128.shuffle<i64>(a, b, 1, 3));
}

for (let chosen = 0; chosen < 256; chosen++) {
  let to = PACKINGS + chosen * VECTOR;
  v128.store(to, i16x8.splat(-1));
  for (let lane = 0; lane < LANES; lane++) {
    if (((chosen >> lane) & 1) === 0) continue;
    store<u16>(to, 0x0100 + 0x0202 * lane);
    to += 2;
  }
}
