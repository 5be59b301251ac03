import { signal } from '@preact/signals';

/* Text under keys, in `localStorage`, which is synchronous but small. It holds the settings and the journal. */

export const PREFIX = 'deduce/';

/** Changes whenever the database does, so that other tabs hear of it. It is absent while the database is empty. */
export const REVISION = 'revision';

/** What the browser refused to store. It is kept here so that play goes on, and so that a backup still holds it. */
const unsaved = new Map<string, string>();

/** Whether the browser has refused something that it has not taken since. */
export const hasUnsaved = signal(false);

const listeners = new Set<(key: string) => void>();

/** Uses one of the browser's stores, which may be full or blocked. */
export function guarded<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function readText(key: string, prefix: string = PREFIX): string | undefined {
  return unsaved.get(prefix + key) ?? guarded(() => localStorage.getItem(prefix + key)) ?? undefined;
}

/** The texts whose keys start with `start`, by key. */
export function textsUnder(start: string, prefix: string = PREFIX): Map<string, string> {
  const addresses = [...(guarded(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()];
  const keys = addresses.filter((each) => each.startsWith(prefix + start)).map((each) => each.slice(prefix.length));
  return new Map(keys.map((key) => [key, readText(key, prefix) ?? '']));
}

/** Offers the browser all that it has not taken yet. */
export function saveUnsaved(): void {
  for (const [address, text] of unsaved) {
    guarded(() => {
      localStorage.setItem(address, text);
      unsaved.delete(address);
    });
  }
  hasUnsaved.value = unsaved.size > 0;
}

/** Gives whether the browser took it. */
export function writeText(key: string, text: string): boolean {
  unsaved.set(PREFIX + key, text);
  saveUnsaved();
  for (const listener of listeners) listener(key);
  return !unsaved.has(PREFIX + key);
}

export function remove(key: string, prefix: string = PREFIX): void {
  unsaved.delete(prefix + key);
  guarded(() => localStorage.removeItem(prefix + key));
  for (const listener of listeners) listener(key);
}

/** Calls `listener` with the key of each text that this tab or another changes. Gives the way to stop. */
export function onChange(listener: (key: string) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

addEventListener('storage', ({ key }) => {
  if (key?.startsWith(PREFIX) === true) for (const listener of listeners) listener(key.slice(PREFIX.length));
});
