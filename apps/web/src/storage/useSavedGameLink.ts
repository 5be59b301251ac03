import { useLayoutEffect } from 'preact/hooks';
import { attempt, warn } from '../frame/messages.ts';
import { navigate, route } from '../frame/route.ts';
import { loadGame } from './saved-game.ts';
import type { Session } from './session.ts';
import { database } from './upkeep.ts';

/** Opens the saved game that the address names with `?game=`, as the list of games does. */
export function useSavedGameLink<Setup, State, Move, Extra>(session: Session<Setup, State, Move, Extra>): void {
  const { path, query } = route.value;
  const id = query.get('game');
  async function resume(wanted: string): Promise<void> {
    const game = loadGame(session.kind, wanted) ?? (await (await database()).fetchGame(session.kind, wanted));
    if (game === undefined) warn('That saved game is not in this browser.');
    else session.resume(game);
  }
  useLayoutEffect(() => {
    if (id === null) return;
    attempt(resume(id));
    navigate(`#${path}`, { replace: true });
  }, [id]);
}
