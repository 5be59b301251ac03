import type { Level } from '@deduce/coach';
import { isWon, type Snapshot, type SudokuMove, sudokuRules, type SudokuState } from '@deduce/core/sudoku';
import * as v from 'valibot';
import { whole } from '../storage/numbers.ts';
import type { GameKind } from '../storage/saved-game.ts';

/** The coach's levels. Importing its own list would bring the coach into the first download. */
export const LEVELS = ['easy', 'medium', 'hard', 'expert', 'diabolical'] as const satisfies readonly Level[];
export const COLOURS = ['red', 'orange', 'green', 'teal', 'purple'];

/** What a Sudoku game keeps outside its moves. */
export interface SudokuExtra {
  /** Absent until the puzzle has been rated, and for one that is not unique. */
  level?: Level;
  bookmarks: { name: string; snapshot: Snapshot }[];
}

const layer = (max: number): v.GenericSchema<number[]> => v.pipe(v.array(whole(0, max)), v.length(81));
const candidate = v.object({ cell: whole(0, 80), digit: whole(1, 9) });
const snapshot = v.object({
  grid: layer(9),
  struck: layer(511),
  notes: layer(511),
  colours: layer(COLOURS.length),
  candidateColours: v.optional(v.array(v.object({ ...candidate.entries, colour: whole(1, COLOURS.length) }))),
});
const cells = v.array(whole(0, 80));
const candidates = v.array(candidate);

export const puzzleSchema = v.pipe(v.string(), v.regex(/^[.1-9]{81}$/));

export const sudokuKind: GameKind<string, SudokuState, SudokuMove, SudokuExtra> = {
  name: 'sudoku',
  title: 'Sudoku',
  rules: sudokuRules,
  schemas: {
    setup: puzzleSchema,
    move: v.variant('type', [
      v.object({ type: v.literal('enter'), cells, digit: whole(0, 9) }),
      v.object({ type: v.picklist(['note', 'strike']), cells, digit: whole(1, 9) }),
      v.object({ type: v.literal('clear'), cells }),
      v.object({ type: v.literal('colour'), cells, colour: whole(0, COLOURS.length), digit: v.optional(whole(1, 9)) }),
      v.object({ type: v.literal('deduce'), place: candidates, remove: candidates }),
      v.object({ type: v.literal('restore'), snapshot: v.optional(snapshot) }),
    ]),
    extra: v.object({
      level: v.optional(v.picklist(LEVELS)),
      bookmarks: v.array(v.object({ name: v.string(), snapshot })),
    }),
  },
  isOver: ({ grid }) => isWon(grid),
  outcome: ({ givens }, { extra }) => (isWon(givens) ? undefined : { won: true, group: extra.level ?? 'unrated' }),
  position: ({ grid, struck }) => [grid.join(), struck.join()],
};
