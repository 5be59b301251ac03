import { emptyGrid, gridOf, makeGrid, startPosition, type SudokuMove, type SudokuState } from '@deduce/core/sudoku';
import * as v from 'valibot';
import { readRecord } from '../storage/record.ts';
import type { GameKind, NewGame } from '../storage/saved-game.ts';
import { puzzleSchema, sudokuKind } from './kind.ts';
import { restoreTo } from './restore.ts';

/** The editor's puzzle: a game on an empty grid, whose digits will become the givens. */
export const draftKind: GameKind<string, SudokuState, SudokuMove, object> = {
  name: 'draft',
  title: 'Drafts',
  firstId: 'draft',
  rules: sudokuKind.rules,
  schemas: { ...sudokuKind.schemas, extra: v.object({}) },
  isOver: () => false,
  outcome: () => undefined,
  position: () => undefined,
};

/** Where format 1 kept the draft, as its digits alone. */
export const OLD_DRAFT = 'draft';

export function firstDraft(): NewGame<string, SudokuMove, object> {
  const setup = makeGrid(emptyGrid());
  const puzzle = readRecord(OLD_DRAFT, v.object({ puzzle: puzzleSchema }))?.puzzle ?? setup;
  if (puzzle === setup) return { setup, extra: {} };
  return { setup, extra: {}, moves: [restoreTo(startPosition(gridOf(puzzle)))], source: 'editor' };
}
