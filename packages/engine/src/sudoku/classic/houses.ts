import { CLASSIC, CLASSIC_GEOMETRY } from '@deduce/core/sudoku';

const { cells, rowOf, columnOf } = CLASSIC_GEOMETRY;

export const ALL_DIGITS = 0b111_111_111;

/** Each cell's three houses, numbered as in core, in tables that inner loops can read without a division. */
export const ROW = Uint8Array.from(cells, rowOf);
export const COLUMN = Uint8Array.from(cells, (cell) => 9 + columnOf(cell));
export const REGION = Uint8Array.from(cells, (cell) => 18 + CLASSIC.regions[cell]);
