import type { History } from '@deduce/core';
import type { SavedGame } from './saved-game.ts';

/**
 * A game's clock, hint count and restarts once it has this history. Undoing a restart gives back what it took off,
 * redoing it takes that off again, and a restart whose move was dropped is forgotten.
 */
export function countsAfter(
  game: SavedGame,
  { moves, cursor }: History<unknown, unknown>,
): Pick<SavedGame, 'elapsed' | 'hints' | 'restarts'> {
  let { elapsed, hints } = game;
  const restarts = game.restarts?.filter((restart) => moves[restart.cursor - 1] === game.moves[restart.cursor - 1]);
  for (const restart of game.restarts ?? []) {
    const stands = restarts?.includes(restart) === true && restart.cursor <= cursor;
    const sign = Number(restart.cursor <= game.cursor) - Number(stands);
    elapsed += sign * restart.elapsed;
    hints += sign * restart.hints;
  }
  return { elapsed: Math.max(0, elapsed), hints: Math.max(0, hints), restarts };
}
