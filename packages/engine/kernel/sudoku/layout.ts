// README.md explains this layout: bit = 10 * rowInBand + 3 * columnInRegion + regionInBand, with a lane for each band.

/** Bit 0 of each row of a band. */
const ROW_STARTS: u32 = 0x100401;

/** A frame is nine vectors of candidates, one for each digit, and then the cells that have only one. */
export const VECTOR: usize = 16;
export const SOLVED: usize = 9 * VECTOR;
export const FRAME: usize = 10 * VECTOR;

/** Indexes run over three lanes of 32 bits, so there are gaps between the 81 cells. */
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

function defineMask(name: i32, band: u32): void {
  v128.store(MASKS + <usize>name * VECTOR, i32x4(band, band, band, 0));
}

function addCell(set: usize, cell: i32): void {
  const word = set + (bitIndex(cell) >> 5) * 4;
  store<u32>(word, load<u32>(word) | (1 << u32(bitIndex(cell) & 31)));
}

function arePeers(a: i32, b: i32): bool {
  return a !== b && (a / 9 === b / 9 || a % 9 === b % 9 || (a / 27 === b / 27 && (a % 9) / 3 === (b % 9) / 3));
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
  store<u8>(BIT_INDEXES + <usize>cell, 32 * (row / 3) + 10 * (row % 3) + 3 * (column % 3) + column / 3);
}
for (let cell = 0; cell < 81; cell++) {
  addCell(CELL_MASKS + bitIndex(cell) * VECTOR, cell);
  for (let peer = 0; peer < 81; peer++) if (arePeers(cell, peer)) addCell(PEER_MASKS + bitIndex(cell) * VECTOR, peer);
}
