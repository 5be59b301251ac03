import { currentState, type History, replay } from '@deduce/core';
import {
  emptyGrid,
  type Grid,
  gridOf,
  makeGrid,
  type SudokuMove,
  startPosition,
  sudokuRules,
  type SudokuState,
} from '@deduce/core/sudoku';
import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { readRecord, writeRecord } from '../storage/record.ts';
import type { Playable } from './steps.ts';
import { puzzleSchema } from './kind.ts';
import { restoreTo } from './restore.ts';

const KEY = 'draft';

/** The move that makes the draft this grid. */
export function replaceWith(grid: Grid): SudokuMove {
  return restoreTo(startPosition(grid));
}

const saved = readRecord(KEY, v.object({ puzzle: puzzleSchema }))?.puzzle;
const history = signal(
  replay(sudokuRules, makeGrid(emptyGrid()), saved === undefined ? [] : [replaceWith(gridOf(saved))]),
);

function change(next: History<SudokuState, SudokuMove>): void {
  history.value = next;
  writeRecord(KEY, { puzzle: makeGrid(currentState(next).grid) });
}

/** The editor's puzzle: a game on an empty grid, whose digits will become the givens. It outlives a reload. */
export const draft: Playable = {
  history,
  state: computed(() => currentState(history.value)),
  travel: (next) => change(next(history.value)),
};
