// Between a grid of 81 bytes and a frame. Both ways go through four bit planes: the cells whose digit has bit 0, 1, 2 or 3.
import { and, or, or3, without, zero } from '../vector';
import { ALL, bitIndex, mask, SOLVED, VECTOR } from './layout';

/** A band's 27 bytes are read as two runs of 16. The first gives its bits below `SPLIT`, and the second the rest. */
const SECOND_RUN: usize = 11;
const SPLIT: usize = 14;
const READ_ORDER = memory.data(2 * 16, 16);
/** For each cell, the byte of a vector that holds it, and its bit in that byte. */
const BYTE_OF_CELL = memory.data(81, 16);
const BIT_OF_CELL = memory.data(81, 16);

memory.fill(READ_ORDER, 0xff, 2 * 16);
for (let cell = 0; cell < 81; cell++) {
  const index = bitIndex(cell);
  store<u8>(BYTE_OF_CELL + <usize>cell, index >> 3);
  store<u8>(BIT_OF_CELL + <usize>cell, u8(1) << u8(index & 7));
  if (index < SPLIT) store<u8>(READ_ORDER + index, cell);
  else if (cell < 27) store<u8>(READ_ORDER + 16 + index - SPLIT, cell - <i32>SECOND_RUN);
}

// @inline
function readRun(band: usize, run: usize): v128 {
  return i8x16.swizzle(v128.load(band + run * SECOND_RUN), v128.load(READ_ORDER + run * 16));
}

// @inline
function planeBits(first: v128, second: v128, bit: i32): i32 {
  return i8x16.bitmask(i16x8.shl(first, 7 - bit)) | (i8x16.bitmask(i16x8.shl(second, 7 - bit)) << (<i32>SPLIT));
}

/** Whether no byte of a grid is above 9. */
// @inline
export function areDigits(grid: usize): bool {
  const first = i8x16.max_u(i8x16.max_u(v128.load(grid), v128.load(grid, 16)), v128.load(grid, 32));
  const last = i8x16.max_u(i8x16.max_u(v128.load(grid, 48), v128.load(grid, 64)), v128.load(grid, 65));
  return !v128.any_true(i8x16.sub_sat_u(i8x16.max_u(first, last), i8x16.splat(9)));
}

/** Starts a frame from a grid. */
export function readGrid(grid: usize, frame: usize): void {
  const a = readRun(grid, 0);
  const b = readRun(grid, 1);
  const c = readRun(grid + 27, 0);
  const d = readRun(grid + 27, 1);
  const e = readRun(grid + 54, 0);
  const f = readRun(grid + 54, 1);
  const ones = i32x4(planeBits(a, b, 0), planeBits(c, d, 0), planeBits(e, f, 0), 0);
  const twos = i32x4(planeBits(a, b, 1), planeBits(c, d, 1), planeBits(e, f, 1), 0);
  const fours = i32x4(planeBits(a, b, 2), planeBits(c, d, 2), planeBits(e, f, 2), 0);
  const eights = i32x4(planeBits(a, b, 3), planeBits(c, d, 3), planeBits(e, f, 3), 0);

  const givens = or(or(ones, twos), or(fours, eights));
  const blanks = without(mask(ALL), givens);
  const endsIn1 = without(ones, twos);
  const endsIn2 = without(twos, ones);
  const endsIn3 = and(ones, twos);
  v128.store(frame, or(blanks, without(endsIn1, or(fours, eights))));
  v128.store(frame, or(blanks, without(endsIn2, fours)), VECTOR);
  v128.store(frame, or(blanks, without(endsIn3, fours)), 2 * VECTOR);
  v128.store(frame, or(blanks, without(fours, or(ones, twos))), 3 * VECTOR);
  v128.store(frame, or(blanks, and(endsIn1, fours)), 4 * VECTOR);
  v128.store(frame, or(blanks, and(endsIn2, fours)), 5 * VECTOR);
  v128.store(frame, or(blanks, and(endsIn3, fours)), 6 * VECTOR);
  v128.store(frame, or(blanks, without(eights, ones)), 7 * VECTOR);
  v128.store(frame, or(blanks, and(eights, ones)), 8 * VECTOR);
  v128.store(frame, givens, SOLVED);
}

// @inline
function cellsOf(frame: usize, digit: usize): v128 {
  return v128.load(frame + (digit - 1) * VECTOR);
}

/** Doubles 16 cells' values, and adds 1 for those that are in a plane. */
// @inline
function shiftIn(values: v128, plane: v128, bytes: v128, bits: v128): v128 {
  return i8x16.sub(i8x16.add(values, values), i8x16.eq(and(i8x16.swizzle(plane, bytes), bits), bits));
}

/** Writes a frame that has at most one digit in each cell as a grid. */
export function writeGrid(frame: usize, grid: usize): void {
  const sixOrSeven = or(cellsOf(frame, 6), cellsOf(frame, 7));
  const ones = or3(or3(cellsOf(frame, 1), cellsOf(frame, 3), cellsOf(frame, 5)), cellsOf(frame, 7), cellsOf(frame, 9));
  const twos = or3(cellsOf(frame, 2), cellsOf(frame, 3), sixOrSeven);
  const fours = or3(cellsOf(frame, 4), cellsOf(frame, 5), sixOrSeven);
  const eights = or(cellsOf(frame, 8), cellsOf(frame, 9));
  // Six runs of 16 cells, 13 apart, end exactly at the last cell.
  for (let first: usize = 0; first <= 81 - 16; first += 13) {
    const bytes = v128.load(first, BYTE_OF_CELL);
    const bits = v128.load(first, BIT_OF_CELL);
    const high = shiftIn(shiftIn(zero(), eights, bytes, bits), fours, bytes, bits);
    v128.store(grid + first, shiftIn(shiftIn(high, twos, bytes, bits), ones, bytes, bits));
  }
}
