// A triad, which is a minirow or a minicolumn, holds exactly three digits.
import { and, carry, or, or3, without, xor3 } from '../vector';
import { VECTOR } from './layout';
import { BAND, COLUMN, DIGIT, PLANES, REGION, ROW } from './planes';

/** One region's three minirows, and then its three minicolumns. */
const TRIADS: usize = 6 * VECTOR;
const MINICOLUMNS: usize = 3 * VECTOR;
/** For each digit and triad, the lanes in which the digit must go there. */
const MUST = memory.data(9 * <i32>TRIADS, 64);
/** For each triad, the lanes in which three digits must go there. */
const FULL = memory.data(<i32>TRIADS, 16);

// @inline
function note(triads: usize, a: v128, b: v128, c: v128): void {
  v128.store(triads, without(a, or(b, c)), MUST);
  v128.store(triads, without(b, or(a, c)), MUST + VECTOR);
  v128.store(triads, without(c, or(a, b)), MUST + 2 * VECTOR);
}

// @inline
function noteTriads(at: usize, triads: usize): void {
  const a0 = v128.load(at, PLANES);
  const a1 = v128.load(at, PLANES + COLUMN);
  const a2 = v128.load(at, PLANES + 2 * COLUMN);
  const b0 = v128.load(at, PLANES + ROW);
  const b1 = v128.load(at, PLANES + ROW + COLUMN);
  const b2 = v128.load(at, PLANES + ROW + 2 * COLUMN);
  const c0 = v128.load(at, PLANES + 2 * ROW);
  const c1 = v128.load(at, PLANES + 2 * ROW + COLUMN);
  const c2 = v128.load(at, PLANES + 2 * ROW + 2 * COLUMN);
  note(triads, or3(a0, a1, a2), or3(b0, b1, b2), or3(c0, c1, c2));
  note(triads + MINICOLUMNS, or3(a0, b0, c0), or3(a1, b1, c1), or3(a2, b2, c2));
}

/** The lanes in which three digits must go to a triad. It may also name some with more, which are lost anyway. */
// @inline
function filled(at: usize): v128 {
  const x1 = v128.load(at);
  const x2 = v128.load(at, TRIADS);
  const x3 = v128.load(at, 2 * TRIADS);
  const x4 = v128.load(at, 3 * TRIADS);
  const x5 = v128.load(at, 4 * TRIADS);
  const x6 = v128.load(at, 5 * TRIADS);
  const x7 = v128.load(at, 6 * TRIADS);
  const x8 = v128.load(at, 7 * TRIADS);
  const x9 = v128.load(at, 8 * TRIADS);
  const low = xor3(x1, x2, x3);
  const middle = xor3(x4, x5, x6);
  const high = xor3(x7, x8, x9);
  const a = carry(x1, x2, x3);
  const b = carry(x4, x5, x6);
  const c = carry(x7, x8, x9);
  const d = carry(low, middle, high);
  return and(or(or3(a, b, c), d), xor3(low, middle, high));
}

/** A digit leaves a triad that three others fill. */
// @inline
function leaves(triads: usize, triad: usize): v128 {
  return without(v128.load(FULL + triad), v128.load(triads + triad, MUST));
}

// @inline
function clearMinirow(at: usize, row: v128, left: v128, centre: v128, right: v128): void {
  v128.store(at, without(v128.load(at, PLANES), or(row, left)), PLANES);
  v128.store(at, without(v128.load(at, PLANES + COLUMN), or(row, centre)), PLANES + COLUMN);
  v128.store(at, without(v128.load(at, PLANES + 2 * COLUMN), or(row, right)), PLANES + 2 * COLUMN);
}

// @inline
function clearTriads(at: usize, triads: usize): void {
  const left = leaves(triads, 3 * VECTOR);
  const centre = leaves(triads, 4 * VECTOR);
  const right = leaves(triads, 5 * VECTOR);
  const top = leaves(triads, 0);
  const middle = leaves(triads, VECTOR);
  const bottom = leaves(triads, 2 * VECTOR);
  clearMinirow(at, top, left, centre, right);
  clearMinirow(at + ROW, middle, left, centre, right);
  clearMinirow(at + 2 * ROW, bottom, left, centre, right);
}

function filterRegion(region: usize): void {
  for (let digit: usize = 0; digit < 9; digit++) noteTriads(digit * DIGIT + region, digit * TRIADS);
  for (let triad: usize = 0; triad < TRIADS; triad += VECTOR) v128.store(triad, filled(MUST + triad), FULL);
  for (let digit: usize = 0; digit < 9; digit++) clearTriads(digit * DIGIT + region, digit * TRIADS);
}

/** When three digits are confined to a triad of their region, the others leave it. */
export function filterTriads(): void {
  for (let band: usize = 0; band < DIGIT; band += BAND) {
    for (let region = band; region < band + 3 * REGION; region += REGION) filterRegion(region);
  }
}
