import type { GameKind } from './saved-game.ts';
import { FORMAT_1_PREFIX, guarded, PREFIX, readText, writeText } from './store.ts';

export const CURRENT = 'current:';

/** The id that stands for a game in play that has been deleted. */
export const NO_GAME = '';

/** The game that this tab was playing; for a new tab, the one last opened in any. */
export function currentGameId({ name, firstId }: GameKind): string | undefined {
  const key = CURRENT + name;
  return (
    guarded(() => sessionStorage.getItem(PREFIX + key) ?? sessionStorage.getItem(FORMAT_1_PREFIX + key)) ??
    readText(key) ??
    firstId
  );
}

export function setCurrentGameId({ name }: GameKind, id: string): void {
  guarded(() => sessionStorage.setItem(PREFIX + CURRENT + name, id));
  writeText(CURRENT + name, id);
}
