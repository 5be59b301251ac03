/** A cell's place on the grid: 0 to 80, left to right and top to bottom. */
export type Cell = number;

/** The number of cells in a grid. */
export const CELL_COUNT = 81;

/** Every cell, in order. */
export const CELLS: readonly Cell[] = Array.from({ length: CELL_COUNT }, (_, cell) => cell);

/** The cell in a row and a column, both from 0. */
export function cellAt(row: number, column: number): Cell {
  return row * 9 + column;
}

/** A cell's row, from 0. */
export function rowOf(cell: Cell): number {
  return Math.floor(cell / 9);
}

/** A cell's column, from 0. */
export function columnOf(cell: Cell): number {
  return cell % 9;
}

/** A cell's 3x3 region, from 0, left to right and top to bottom. */
export function regionOf(cell: Cell): number {
  return Math.floor(rowOf(cell) / 3) * 3 + Math.floor(columnOf(cell) / 3);
}

/** A cell as players write it: `r4c7`. */
export function cellName(cell: Cell): string {
  return `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
}
