/** A cell's place on the grid, from 0, left to right and top to bottom. */
export type Cell = number;

/** A row, column, region or other set of cells that holds every digit: its place in a geometry's `houses`. */
export type House = number;

/** The number of cells in a classic grid, and so the bytes of each grid in a batch. */
export const CELL_COUNT = 81;
