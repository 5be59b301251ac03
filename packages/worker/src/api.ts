import { benchApi } from './bench.ts';
import { mastermindApi } from './mastermind/api.ts';
import { sudokuBatch } from './sudoku/batch.ts';
import { sudokuEditing } from './sudoku/editing.ts';
import { sudokuPlay } from './sudoku/play.ts';
import { sudokuStudy } from './sudoku/study.ts';

/** Every method that a worker serves. Arguments and results are plain data, so a direct call gives the same answer. */
export const api = { ...sudokuPlay, ...sudokuStudy, ...sudokuEditing, ...sudokuBatch, ...mastermindApi, ...benchApi };

/** The type to give comlink's `wrap`. */
export type Api = typeof api;

/** An API as seen from another thread. Unlike comlink's `Remote`, it keeps a result that is a union in one promise. */
export type Served<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...args: infer Args) => infer Answer
    ? (...args: Args) => Promise<Awaited<Answer>>
    : never;
};
