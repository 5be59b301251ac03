import { CELLS, columnOf, regionOf, rowOf } from '@deduce/core/sudoku';

/** Each cell's three houses, numbered as in core, in tables that inner loops can read without a division. */
export const ROW = Uint8Array.from(CELLS, rowOf);
export const COLUMN = Uint8Array.from(CELLS, (cell) => 9 + columnOf(cell));
export const REGION = Uint8Array.from(CELLS, (cell) => 18 + regionOf(cell));
