import type { Level } from '@deduce/coach';
import {
  faultOf,
  geometryOf,
  MAX_SIZE,
  parseSetup,
  type Snapshot,
  type SudokuMove,
  sudokuRules,
  type SudokuState,
} from '@deduce/core/sudoku';
import * as v from 'valibot';
import { whole } from '../../storage/numbers.ts';
import type { GameKind } from '../../storage/saved-game.ts';
import { seen } from '../board/extras.ts';
import { gradeOf } from './naming.ts';

/** The coach's levels. Importing its own list would bring the coach into the first download. */
export const LEVELS = ['easy', 'medium', 'hard', 'expert', 'diabolical'] as const satisfies readonly Level[];
export const COLOURS = ['red', 'orange', 'green', 'teal', 'purple'];

export interface Bookmark {
  name: string;
  snapshot: Snapshot;
  /** How many restarts stood when it was made. Going back to it cancels the later ones. */
  restarts?: number;
}

/** What a Sudoku game keeps outside its moves. */
export interface SudokuExtra {
  /** Absent until the puzzle has been rated, and for one that is not unique. */
  level?: Level;
  bookmarks: Bookmark[];
}

function isPuzzle(setup: string): boolean {
  const parsed = parseSetup(setup);
  return parsed.ok && faultOf(parsed.value.variant) === undefined;
}

export const puzzleSchema = v.pipe(v.string(), v.check(isPuzzle));

type Schemas = GameKind<string, SudokuState, SudokuMove, SudokuExtra>['schemas'];

const knownSchemas: Schemas[] = [];

function schemasFor(size: number): Schemas {
  const layer = (max: number): v.GenericSchema<number[]> => v.pipe(v.array(whole(0, max)), v.maxLength(size * size));
  const [cell, digit] = [whole(0, size * size - 1), whole(1, size)];
  const sets = layer(2 ** size - 1);
  const combination = { cage: whole(), digits: whole(1, 2 ** size - 1) };
  const snapshot = v.object({
    grid: layer(size),
    struck: sets,
    notes: sets,
    corners: v.optional(sets),
    colours: layer(COLOURS.length),
    candidateColours: v.optional(v.array(v.object({ cell, digit, colour: whole(1, COLOURS.length) }))),
    crossed: v.optional(v.array(v.object(combination))),
  });
  const cells = v.array(cell);
  const candidates = v.array(v.object({ cell, digit }));
  return {
    setup: puzzleSchema,
    move: v.variant('type', [
      v.object({ type: v.literal('enter'), cells, digit: whole(0, size) }),
      v.object({ type: v.picklist(['note', 'corner', 'strike']), cells, digit }),
      v.object({ type: v.literal('fill'), notes: sets }),
      v.object({ type: v.literal('cross'), ...combination }),
      v.object({ type: v.literal('clear'), cells }),
      v.object({ type: v.literal('colour'), cells, colour: whole(0, COLOURS.length), digit: v.optional(digit) }),
      v.object({ type: v.literal('deduce'), place: candidates, remove: candidates, notes: v.optional(sets) }),
      v.object({ type: v.literal('restore'), snapshot: v.optional(snapshot) }),
    ]),
    extra: v.object({
      level: v.optional(v.picklist(LEVELS)),
      bookmarks: v.array(v.object({ name: v.string(), snapshot, restarts: v.optional(whole()) })),
    }),
  };
}

/** Under fog the player may write in any cell, so the givens are kept apart, and `seen` puts back those that are lit. */
function start(setup: string): SudokuState {
  const state = sudokuRules.start(setup);
  const { variant, givens } = state;
  const blank = givens.map(() => 0);
  return variant.about?.fog ? { ...state, variant: { ...variant, buried: givens }, givens: blank, grid: blank } : state;
}

export const sudokuKind: GameKind<string, SudokuState, SudokuMove, SudokuExtra> = {
  name: 'sudoku',
  title: 'Sudoku',
  rules: { ...sudokuRules, start },
  seen,
  schemas: schemasFor(MAX_SIZE),
  schemasOf(setup) {
    const size = Number(/^sudoku(\d\d?)\//.exec(String(setup))?.[1] ?? 9);
    return (knownSchemas[size] ??= schemasFor(size));
  },
  isOver: ({ grid, variant }) => geometryOf(variant).isWon(grid.map((digit, cell) => variant.buried?.[cell] || digit)),
  outcome: ({ givens, variant }, { extra }) =>
    geometryOf(variant).isWon(givens) ? undefined : { won: true, group: gradeOf(variant, extra.level ?? 'unrated') },
  position: ({ grid, struck }) => [grid.join(), struck.join()],
};
