import type { Level } from '@deduce/coach';
import { freshSeed } from '@deduce/core';
import { startPosition } from '@deduce/core/sudoku';
import { dailySeed } from '../storage/daily.ts';
import type { Origin } from '../storage/origin.ts';
import { jobWorker } from '../workers/client.ts';
import { showGame, startGame } from './game.ts';

async function deal(seed: string, level: Level, origin: Origin, signal?: AbortSignal): Promise<void> {
  const made = await jobWorker.run((api) => api.generateBatch(seed, 0, 1, { level, symmetry: 'rotate180' }), signal);
  if (!made.ok) throw new Error(made.error);
  startGame(startPosition(made.value.puzzles), { level, ...origin });
  showGame();
}

export function playNewSudoku(level: Level, signal?: AbortSignal): Promise<void> {
  return deal(freshSeed(), level, { source: 'deal' }, signal);
}

/** Shows a date's puzzle of a level, as the player left it if it was started. */
export function playDailySudoku(date: string, level: Level, signal?: AbortSignal): Promise<void> {
  return deal(dailySeed(date, level), level, { daily: date }, signal);
}
