// Short names for the SIMD instructions, all on 32-bit lanes.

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

/** Gives each band the lane of the next. */
// @inline
export function nextBand(a: v128): v128 {
  return v128.shuffle<i32>(a, a, 1, 2, 0, 3);
}
