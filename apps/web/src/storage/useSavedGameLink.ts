import { useLayoutEffect } from 'preact/hooks';
import { warn } from '../frame/messages.ts';
import { navigate, route } from '../frame/route.ts';

/** Opens the saved game that the address names with `?game=`, as the list of games does. */
export function useSavedGameLink(session: { resumeWhere(test: (game: { id: string }) => boolean): boolean }): void {
  const { path, query } = route.value;
  const id = query.get('game');
  useLayoutEffect(() => {
    if (id === null) return;
    if (!session.resumeWhere((game) => game.id === id)) warn('That saved game is not in this browser.');
    navigate(`#${path}`, { replace: true });
  }, [id]);
}
