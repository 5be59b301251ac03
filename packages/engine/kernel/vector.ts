// Short names for the SIMD instructions. Shifts work on each of a vector's four words of 32 bits.

// @inline
export function zero(): v128 {
  return i32x4.splat(0);
}

// @inline
export function and(a: v128, b: v128): v128 {
  return v128.and(a, b);
}

// @inline
export function or(a: v128, b: v128): v128 {
  return v128.or(a, b);
}

// @inline
export function or3(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.or(a, b), c);
}

// @inline
export function without(a: v128, b: v128): v128 {
  return v128.andnot(a, b);
}

// @inline
export function up(a: v128, bits: i32): v128 {
  return i32x4.shl(a, bits);
}

// @inline
export function down(a: v128, bits: i32): v128 {
  return i32x4.shr_u(a, bits);
}

// @inline
export function xor3(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

/** The bits that at least two of three vectors have. */
// @inline
export function twoOf(a: v128, b: v128, c: v128): v128 {
  return or(and(a, b), and(or(a, b), c));
}

/** The same, for use beside `xor3`, with which it shares an instruction. */
// @inline
export function carry(a: v128, b: v128, c: v128): v128 {
  return or(and(a, b), and(v128.xor(a, b), c));
}

/** The low halves of two vectors, byte by byte in turn. */
// @inline
export function lowBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

// @inline
export function highBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

// @inline
export function countBits(a: v128): i32 {
  return i32(popcnt(i64x2.extract_lane(a, 0)) + popcnt(i64x2.extract_lane(a, 1)));
}
