// Many grids of one size in one array, so that no object is built for any of them.

/** The word for each status byte of a batch. For the first three, the byte is the number of solutions found. */
export const STATUSES = ['unsolvable', 'unique', 'multiple', 'conflict'] as const;

/** The verdicts on a batch of puzzles, packed. */
export interface BatchVerdicts {
  /** One byte a puzzle: an index into `STATUSES`. */
  statuses: Uint8Array;
  /** A byte for each cell of each puzzle: its solution, one of its solutions, or blanks when it has none. */
  solutions: Uint8Array;
}

/** How many grids `cells` holds. Throws if the last is cut short. */
export function gridCount(cells: Uint8Array, size: number): number {
  const count = Math.ceil(cells.length / size ** 2);
  if (cells.length !== count * size ** 2) throw new RangeError(`${cells.length} cells, need ${count * size ** 2}`);
  return count;
}

/** Throws unless every value is a digit or a blank. */
export function checkValues(cells: Uint8Array, size: number): void {
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] > size)
      throw new RangeError(`the value ${cells[index]} at index ${index} is not from 0 to ${size}`);
  }
}

/** Throws unless `grid` is one grid of this size. */
export function checkGrid(grid: Uint8Array, size: number): void {
  if (grid.length !== size * size) throw new RangeError(`${grid.length} cells, need ${size * size}`);
  checkValues(grid, size);
}
