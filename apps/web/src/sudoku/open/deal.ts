import type { Level, Order } from '@deduce/coach';
import { freshSeed, type Result } from '@deduce/core';
import type { Position } from '@deduce/core/sudoku';
import type { Origin } from '../../storage/origin.ts';
import { jobWorker } from '../../workers/client.ts';
import { session, showGame, startGame } from '../play/game.ts';

async function play(made: Result<Position>, origin: Origin & { level?: Level }): Promise<void> {
  if (!made.ok) throw new Error(made.error);
  startGame(made.value, origin);
  // A daily may have been started, and should not show blank first.
  if (origin.daily !== undefined) await session.opened;
  showGame();
}

export async function playNewSudoku(order: Order, signal?: AbortSignal): Promise<void> {
  const made = await jobWorker.run((api) => api.deal(freshSeed(), { ...order, symmetry: 'rotate180' }), signal);
  await play(made, { level: order.level, source: 'deal' });
}

/** Shows a date's puzzle of a level, as the player left it if it was started. */
export async function playDailySudoku(date: string, level: Level, signal?: AbortSignal): Promise<void> {
  await play(await jobWorker.run((api) => api.dealDaily(date, level), signal), { level, daily: date });
}
