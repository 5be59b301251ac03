import { sudokuBatch } from './sudoku/batch.ts';

/** Every method that a worker serves. Arguments and results are plain data, so a direct call gives the same answer. */
export const api = { ...sudokuBatch };

/** The type to give comlink's `wrap`. */
export type Api = typeof api;
