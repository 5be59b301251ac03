import { type Cell, CELL_COUNT, type Grid, type Verdict } from '@deduce/core/sudoku';

/** The word for each status byte of a batch. For the first three, the byte is the number of solutions found. */
export const STATUSES = ['unsolvable', 'unique', 'multiple', 'conflict'] as const;

/** The verdicts on a batch of puzzles, packed. */
export interface BatchVerdicts {
  /** One byte a puzzle: an index into `STATUSES`. */
  statuses: Uint8Array;
  /** 81 bytes a puzzle: its solution, one of its solutions, or blanks when it has none. */
  solutions: Uint8Array;
}

/** Solves Sudoku. Every method throws a `RangeError` for a grid that is not 81 values from 0 to 9. */
export interface Solver {
  readonly name: 'plain' | 'simd';
  /** Solves a puzzle and proves whether its solution is the only one. */
  judge(grid: Grid): Verdict;
  /** Judges any number of puzzles, 81 bytes each, and builds no object for any of them. */
  judgeBatch(cells: Uint8Array): BatchVerdicts;
  /** The number of solutions, counted no further than `limit`. */
  count(grid: Grid, limit: number): number;
  /** The clues of a unique puzzle that could each go and leave it unique. None for any other puzzle. */
  redundantClues(grid: Grid): Cell[];
  /**
   * Turns a solved grid into a unique puzzle. It blanks each group of cells in turn, unless that would allow a second
   * solution or leave fewer than `minClues`. No two groups may share a cell. Every solver gives the same puzzle.
   */
  carve(solution: Grid, groups: readonly (readonly Cell[])[], minClues: number): Grid;
}

/** Throws unless `cells` is `count` grids long. */
export function checkLength(cells: Uint8Array, count: number): void {
  if (cells.length !== count * CELL_COUNT) throw new RangeError(`${cells.length} cells, need ${count * CELL_COUNT}`);
}

/** Throws unless every value is a digit or a blank. */
export function checkValues(cells: Uint8Array): void {
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] > 9) throw new RangeError(`the value ${cells[index]} at index ${index} is not from 0 to 9`);
  }
}

/** Throws unless `limit` is a whole number or `Infinity`. */
export function checkLimit(limit: number): void {
  if (limit < 0 || Math.floor(limit) !== limit) throw new RangeError(`the limit ${limit} is not a whole number`);
}

/** How many grids `cells` holds. Throws if the last is cut short. */
export function gridCount(cells: Uint8Array): number {
  const count = Math.ceil(cells.length / CELL_COUNT);
  checkLength(cells, count);
  return count;
}

/** Verdicts for `cells` that are yet to be filled in. */
export function createBatchVerdicts(cells: Uint8Array): BatchVerdicts {
  return { statuses: new Uint8Array(gridCount(cells)), solutions: new Uint8Array(cells.length) };
}
