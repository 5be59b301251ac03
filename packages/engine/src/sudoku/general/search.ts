import type { Grid } from '@deduce/core/sudoku';

/** Why a search has stopped: it has the next solution, it has used the guesses that it was allowed, or there is no more. */
export type Stop = 'solution' | 'paused' | 'exhausted';

/** A depth-first search of one grid, in any geometry. Any number may be open at once, and none affects another. */
export interface Search {
  /** How many guesses it has made. */
  readonly guesses: number;
  /** Goes on, and pauses when one more guess would make more than `maxGuesses` since it started. */
  advance(maxGuesses: number): Stop;
  /** Lets it pass over solutions that give no cell a digit for the first time. Call it before `advance`. */
  seekNew?(): void;
  /** The solution that `advance` has just found. */
  solution(): Grid;
  /** Ends the search, so that no work is spent on keeping it. */
  close(): void;
}
