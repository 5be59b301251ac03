// Between 128 frames and their planes. A plane is one candidate of every frame: a vector with a bit for each lane.
import { and, down, highBytes, lowBytes, up, zero } from '../vector';
import { FRAME, VECTOR } from './layout';

export const LANES: usize = 128;
/** A digit has a plane for each bit index. These are the steps to the next region of a band, column of a region, and so on. */
export const REGION: usize = VECTOR;
export const COLUMN: usize = 3 * VECTOR;
export const ROW: usize = 10 * VECTOR;
export const BAND: usize = 32 * VECTOR;
export const DIGIT: usize = 3 * BAND;
export const PLANES = memory.data(9 * <i32>DIGIT, 64);
export const FRAMES = memory.data(i32(LANES * FRAME), 64);

/** One digit on its way: sorted by band, and then by byte. */
const BY_BAND = memory.data(<i32>DIGIT, 64);
const BY_BYTE = memory.data(<i32>DIGIT, 64);
/** Every other bit, every other two, and every other four. */
const EVEN_GROUPS = memory.data(3 * 16, 16);
v128.store(EVEN_GROUPS, i8x16.splat(0x55));
v128.store(EVEN_GROUPS, i8x16.splat(0x33), VECTOR);
v128.store(EVEN_GROUPS, i8x16.splat(0x0f), 2 * VECTOR);

// @inline
function lowWords(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 0, 4, 1, 5);
}

// @inline
function highWords(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 2, 6, 3, 7);
}

/** Deals the bytes of four vectors in turn, into three or four vectors. */
// @inline
function zipBytes(from: usize, fromStep: usize, to: usize, toStep: usize, count: i32): void {
  const a = v128.load(from);
  const b = v128.load(from + fromStep);
  const c = v128.load(from + 2 * fromStep);
  const d = v128.load(from + 3 * fromStep);
  v128.store(to, lowBytes(lowBytes(a, c), lowBytes(b, d)));
  v128.store(to + toStep, highBytes(lowBytes(a, c), lowBytes(b, d)));
  v128.store(to + 2 * toStep, lowBytes(highBytes(a, c), highBytes(b, d)));
  if (count === 4) v128.store(to + 3 * toStep, highBytes(highBytes(a, c), highBytes(b, d)));
}

/** Deals the words of three bands, and a zero, into four frames. */
// @inline
function zipBands(from: usize, to: usize): void {
  const a = v128.load(from, BY_BAND);
  const b = v128.load(from, BY_BAND + BAND);
  const c = v128.load(from, BY_BAND + 2 * BAND);
  const d = zero();
  v128.store(to, lowWords(lowWords(a, c), lowWords(b, d)), FRAMES);
  v128.store(to, highWords(lowWords(a, c), lowWords(b, d)), FRAMES + 8 * FRAME);
  v128.store(to, lowWords(highWords(a, c), highWords(b, d)), FRAMES + 16 * FRAME);
  v128.store(to, highWords(highWords(a, c), highWords(b, d)), FRAMES + 24 * FRAME);
}

/** Two vectors trade groups of bits: the odd groups of `a` for the even groups of `b`. These are the bits that differ. */
// @inline
function traded(a: v128, b: v128, bits: i32, even: v128): v128 {
  return and(v128.xor(down(a, bits), b), even);
}

/** What the trade makes of `a`. */
// @inline
function evens(a: v128, b: v128, bits: i32, even: v128): v128 {
  return v128.xor(a, up(traded(a, b, bits, even), bits));
}

/** What it makes of `b`. */
// @inline
function odds(a: v128, b: v128, bits: i32, even: v128): v128 {
  return v128.xor(b, traded(a, b, bits, even));
}

// @inline
function tradeFours(to: usize, offset: usize, a: v128, b: v128, even: v128): void {
  v128.store(to + offset, evens(a, b, 4, even));
  v128.store(to + offset, odds(a, b, 4, even), 4 * VECTOR);
}

/**
 * Transposes the 8x8 bits that eight vectors have in each byte, by trading single bits, then twos, then fours.
 * Each mask is loaded where it is needed: held across the loop, they would push vectors out to the machine's stack.
 */
// @inline
function transposeBits(from: usize, to: usize): void {
  const a0 = v128.load(from);
  const a1 = v128.load(from, VECTOR);
  const a2 = v128.load(from, 2 * VECTOR);
  const a3 = v128.load(from, 3 * VECTOR);
  const a4 = v128.load(from, 4 * VECTOR);
  const a5 = v128.load(from, 5 * VECTOR);
  const a6 = v128.load(from, 6 * VECTOR);
  const a7 = v128.load(from, 7 * VECTOR);
  const ones = v128.load(EVEN_GROUPS);
  const b0 = evens(a0, a1, 1, ones);
  const b1 = odds(a0, a1, 1, ones);
  const b2 = evens(a2, a3, 1, ones);
  const b3 = odds(a2, a3, 1, ones);
  const b4 = evens(a4, a5, 1, ones);
  const b5 = odds(a4, a5, 1, ones);
  const b6 = evens(a6, a7, 1, ones);
  const b7 = odds(a6, a7, 1, ones);
  const twos = v128.load(EVEN_GROUPS, VECTOR);
  const fours = v128.load(EVEN_GROUPS, 2 * VECTOR);
  tradeFours(to, 0, evens(b0, b2, 2, twos), evens(b4, b6, 2, twos), fours);
  tradeFours(to, 2 * VECTOR, odds(b0, b2, 2, twos), odds(b4, b6, 2, twos), fours);
  tradeFours(to, VECTOR, evens(b1, b3, 2, twos), evens(b5, b7, 2, twos), fours);
  tradeFours(to, 3 * VECTOR, odds(b1, b3, 2, twos), odds(b5, b7, 2, twos), fours);
}

function transposeDigit(from: usize, to: usize): void {
  for (let at: usize = 0; at < DIGIT; at += 8 * VECTOR) transposeBits(from + at, to + at);
}

/** Writes `PLANES` from `FRAMES`. */
export function toPlanes(): void {
  for (let digit: usize = 0; digit < 9; digit++) {
    let from = FRAMES + digit * VECTOR;
    for (let to = BY_BAND; to < BY_BAND + BAND; to += VECTOR, from += FRAME) zipBytes(from, 32 * FRAME, to, BAND, 3);
    for (let at: usize = 0; at < 8 * VECTOR; at += VECTOR) {
      zipBytes(BY_BAND + at, 8 * VECTOR, BY_BYTE + at, 8 * VECTOR, 4);
      zipBytes(BY_BAND + BAND + at, 8 * VECTOR, BY_BYTE + BAND + at, 8 * VECTOR, 4);
      zipBytes(BY_BAND + 2 * BAND + at, 8 * VECTOR, BY_BYTE + 2 * BAND + at, 8 * VECTOR, 4);
    }
    transposeDigit(BY_BYTE, PLANES + digit * DIGIT);
  }
}

/** Writes `FRAMES` from `PLANES`. */
export function toFrames(): void {
  for (let digit: usize = 0; digit < 9; digit++) {
    transposeDigit(PLANES + digit * DIGIT, BY_BYTE);
    for (let at: usize = 0; at < 8 * VECTOR; at += VECTOR) {
      zipBytes(BY_BYTE + at, 8 * VECTOR, BY_BAND + at, 8 * VECTOR, 4);
      zipBytes(BY_BYTE + BAND + at, 8 * VECTOR, BY_BAND + BAND + at, 8 * VECTOR, 4);
      zipBytes(BY_BYTE + 2 * BAND + at, 8 * VECTOR, BY_BAND + 2 * BAND + at, 8 * VECTOR, 4);
    }
    for (let at: usize = 0, to = digit * VECTOR; at < 8 * VECTOR; at += VECTOR, to += FRAME) {
      zipBands(at, to);
      zipBands(at + 8 * VECTOR, to + 32 * FRAME);
      zipBands(at + 16 * VECTOR, to + 64 * FRAME);
      zipBands(at + 24 * VECTOR, to + 96 * FRAME);
    }
  }
}
