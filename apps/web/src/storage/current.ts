import type { GameKind } from './saved-game.ts';
import { readText, writeText } from './store.ts';

function inThisTab<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** The game that this tab was playing; for a new tab, the one last opened in any. */
export function currentGameId({ name }: GameKind): string | undefined {
  return inThisTab((storage) => storage.getItem(`deduce:current:${name}`)) ?? readText(`current:${name}`);
}

export function setCurrentGameId({ name }: GameKind, id: string): void {
  inThisTab((storage) => storage.setItem(`deduce:current:${name}`, id));
  writeText(`current:${name}`, id);
}
