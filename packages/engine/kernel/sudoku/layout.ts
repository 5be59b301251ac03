// README.md explains this layout: bit = 10 * rowInBand + 3 * columnInRegion + regionInBand, with a word for each band.
import { or, without, zero } from '../vector';

/** Bit 0 of each row of a band. */
const ROW_STARTS: u32 = 0x100401;

/** A frame is nine vectors of candidates, one for each digit, and then the cells that have only one. */
export const VECTOR: usize = 16;
export const SOLVED: usize = 9 * VECTOR;
export const FRAME: usize = 10 * VECTOR;

/** Indexes run over three words of 32 bits, so there are gaps between the 81 cells. */
const BIT_COUNT = 96;

/** For each bit index, the vector of that cell alone, and that of its peers. */
export const CELL_MASKS = memory.data(BIT_COUNT * 16, 16);
export const PEER_MASKS = memory.data(BIT_COUNT * 16, 16);

/** For each cell, its bit index. */
const BIT_INDEXES = memory.data(81);

/** V8 builds a vector constant with several instructions each time, and loads one from memory with one. */
const MASKS = memory.data(16 * 16, 16);

// Sets of bits within every row.
export const ONE = 0;
export const ALL = 1;
export const GUARD = 2;
export const LOW_THIRD = 3;
export const MIDDLE_THIRD = 4;
export const HIGH_THIRD = 5;
export const LOW_TWO_THIRDS = 6;
export const LAST_OF_EACH_THIRD = 7;
export const REST_OF_EACH_THIRD = 8;
// Whole rows.
export const TOP_ROW = 9;
export const MIDDLE_ROW = 10;
export const BOTTOM_ROW = 11;
// Multiplies the low third of a row into all three.
export const THIRDS = 12;

// @inline
export function mask(name: i32): v128 {
  return v128.load(<usize>name * VECTOR, MASKS);
}

// @inline
export function bitIndex(cell: i32): usize {
  return <usize>load<u8>(BIT_INDEXES + <usize>cell);
}

// @inline
export function cellMask(cell: i32): v128 {
  return v128.load(bitIndex(cell) * VECTOR, CELL_MASKS);
}

/** Copies a frame's candidates. */
// @inline
export function copyDigits(from: usize, to: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, VECTOR), VECTOR);
  v128.store(to, v128.load(from, 2 * VECTOR), 2 * VECTOR);
  v128.store(to, v128.load(from, 3 * VECTOR), 3 * VECTOR);
  v128.store(to, v128.load(from, 4 * VECTOR), 4 * VECTOR);
  v128.store(to, v128.load(from, 5 * VECTOR), 5 * VECTOR);
  v128.store(to, v128.load(from, 6 * VECTOR), 6 * VECTOR);
  v128.store(to, v128.load(from, 7 * VECTOR), 7 * VECTOR);
  v128.store(to, v128.load(from, 8 * VECTOR), 8 * VECTOR);
}

function defineMask(name: i32, band: u32): void {
  v128.store(MASKS + <usize>name * VECTOR, i32x4(band, band, band, 0));
}

/** Makes the cells `first + step * (0 to 2) + leap * (0 to 2)` peers of each other. */
function addHouse(first: i32, step: i32, leap: i32): void {
  let house = zero();
  for (let place = 0; place < 9; place++) house = or(house, cellMask(first + step * (place % 3) + leap * (place / 3)));
  for (let place = 0; place < 9; place++) {
    const cell = first + step * (place % 3) + leap * (place / 3);
    const peers = PEER_MASKS + bitIndex(cell) * VECTOR;
    v128.store(peers, or(v128.load(peers), without(house, cellMask(cell))));
  }
}

defineMask(ONE, ROW_STARTS);
defineMask(ALL, 0o777 * ROW_STARTS);
defineMask(GUARD, 0o1000 * ROW_STARTS);
defineMask(LOW_THIRD, 0o007 * ROW_STARTS);
defineMask(MIDDLE_THIRD, 0o070 * ROW_STARTS);
defineMask(HIGH_THIRD, 0o700 * ROW_STARTS);
defineMask(LOW_TWO_THIRDS, 0o077 * ROW_STARTS);
defineMask(LAST_OF_EACH_THIRD, 0o444 * ROW_STARTS);
defineMask(REST_OF_EACH_THIRD, 0o333 * ROW_STARTS);
defineMask(TOP_ROW, 0o777);
defineMask(MIDDLE_ROW, 0o777 << 10);
defineMask(BOTTOM_ROW, 0o777 << 20);
defineMask(THIRDS, 0o111);

for (let cell = 0; cell < 81; cell++) {
  const row = cell / 9;
  const column = cell % 9;
  const index = 32 * (row / 3) + 10 * (row % 3) + 3 * (column % 3) + column / 3;
  store<u8>(BIT_INDEXES + <usize>cell, index);
  store<u8>(CELL_MASKS + <usize>index * VECTOR + usize(index >> 3), u8(1) << u8(index & 7));
}
for (let house = 0; house < 9; house++) {
  addHouse(9 * house, 1, 3);
  addHouse(house, 9, 27);
  addHouse(27 * (house / 3) + 3 * (house % 3), 1, 9);
}
