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
  rules: sudokuKind.rules,
  schemas: { ...sudokuKind.schemas, extra: v.object({}) },
  isOver: () => false,
  outcome: () => undefined,
  position: () => undefined,
};

/** Every browser's draft has the same id, so that a backup's takes the place of an empty one. Format 1 kept only its digits. */
export function firstDraft(): NewGame<string, SudokuMove, object> {
  const puzzle = readRecord('draft', v.object({ puzzle: puzzleSchema }))?.puzzle;
  const moves = puzzle === undefined ? [] : [restoreTo(startPosition(gridOf(puzzle)))];
  return {
    id: 'draft',
    setup: makeGrid(emptyGrid()),
    moves,
    extra: {},
    source: puzzle === undefined ? undefined : 'editor',
  };
}
