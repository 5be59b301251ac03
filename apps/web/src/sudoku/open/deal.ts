import type { Level, Order } from '@deduce/coach';
import { freshSeed } from '@deduce/core';
import { dailySeed } from '../../storage/daily.ts';
import type { Origin } from '../../storage/origin.ts';
import { jobWorker } from '../../workers/client.ts';
import { showGame, startGame } from '../play/game.ts';

async function deal(seed: string, order: Order, origin: Origin, signal?: AbortSignal): Promise<void> {
  const made = await jobWorker.run((api) => api.deal(seed, { ...order, symmetry: 'rotate180' }), signal);
  if (!made.ok) throw new Error(made.error);
  startGame(made.value, { level: order.level, ...origin });
  showGame();
}

export function playNewSudoku(order: Order, signal?: AbortSignal): Promise<void> {
  return deal(freshSeed(), order, { source: 'deal' }, signal);
}

/** Shows a date's puzzle of a level, as the player left it if it was started. */
export function playDailySudoku(date: string, level: Level, signal?: AbortSignal): Promise<void> {
  return deal(dailySeed(date, level), { level }, { daily: date }, signal);
}
