import { guarded, PREFIX, readText, writeText } from './local.ts';
import type { GameKind } from './saved-game.ts';

export const CURRENT = 'current:';

/** The id that stands for a game in play that has been deleted. */
export const NO_GAME = '';

/** The game that this tab was playing; for a new tab, the one last opened in any. */
export function currentGameId({ name, firstId }: GameKind): string | undefined {
  return guarded(() => sessionStorage.getItem(PREFIX + CURRENT + name)) ?? readText(CURRENT + name) ?? firstId;
}

export function setCurrentGameId({ name }: GameKind, id: string): void {
  guarded(() => sessionStorage.setItem(PREFIX + CURRENT + name, id));
  writeText(CURRENT + name, id);
}
