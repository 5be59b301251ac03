import type { History } from '@deduce/core';
import { fingerprint } from './fingerprint.ts';
import type { SavedGame } from './saved-game.ts';

/* How hints and restarts change a game's time and hint count. */

type Counts = Partial<Pick<SavedGame, 'elapsed' | 'hints' | 'hinted' | 'restarts' | 'isUntouched'>>;

/** The restarts that have not been undone. */
export function standingRestarts({ restarts = [], cursor }: SavedGame): NonNullable<SavedGame['restarts']> {
  return restarts.filter((restart) => restart.cursor <= cursor);
}

/** The counts once only these restarts are left, at this cursor. A restart takes its time and hints off while it stands. */
export function withRestarts(game: SavedGame, restarts: SavedGame['restarts'], cursor: number): Counts {
  const [before, after] = [game, { ...game, restarts, cursor }].map(standingRestarts);
  const count = (name: 'elapsed' | 'hints'): number => {
    const [given, taken] = [before, after].map((list) => list.reduce((sum, restart) => sum + restart[name], 0));
    return Math.max(0, game[name] + given - taken);
  };
  return { elapsed: count('elapsed'), hints: count('hints'), restarts };
}

/** The counts once a game has this history. A restart whose move was dropped is forgotten. */
export function withHistory(game: SavedGame, { moves, cursor }: History<unknown, unknown>): Counts {
  const restarts = game.restarts?.filter((restart) => moves[restart.cursor - 1] === game.moves[restart.cursor - 1]);
  return withRestarts(game, restarts, cursor);
}

/** The counts after Restart, which is no move on a board that was clear. A daily's result is shared, so it keeps its own. */
export function withRestart({ daily, restarts = [], cursor, elapsed, hints }: SavedGame, isMove: boolean): Counts {
  if (daily !== undefined) return {};
  return {
    ...(isMove ? { restarts: [...restarts, { cursor, elapsed, hints }] } : { hinted: [] }),
    elapsed: 0,
    hints: 0,
  };
}

/** Counts a hint, unless this position has had one since the last restart. */
export function withHint(game: SavedGame, position: unknown): Counts {
  const { hints, hinted = [] } = game;
  const name = fingerprint([standingRestarts(game).at(-1), position]);
  return hinted.includes(name) ? {} : { hints: hints + 1, hinted: [...hinted, name], isUntouched: false };
}
