import { grouped } from '@deduce/core';
import { isClassic, type Position } from '@deduce/core/sudoku';
import type { Finding } from '@deduce/engine/sudoku';
import type { SearchProgress } from '@deduce/worker';
import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import { searching } from './searching.ts';

/** How far the search for a verdict has come, in words. Empty unless it is a long one. */
export const searchProgress = signal('');

/** The verdict on a puzzle's givens, for a screen that waits for it and shows `searchProgress`. */
export async function judging(puzzle: Position, cancel: AbortSignal): Promise<Finding> {
  let isOver = false;
  const show = ({ guesses, maxGuesses }: SearchProgress): void => {
    if (!isOver) searchProgress.value = `${grouped(guesses)} of at most ${grouped(maxGuesses)} guesses`;
  };
  try {
    return await searching(
      puzzle,
      cancel,
    )((api) => api.judge(puzzle, isClassic(puzzle.variant) ? undefined : proxy(show)));
  } finally {
    isOver = true;
    searchProgress.value = '';
  }
}
