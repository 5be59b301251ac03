import { signal } from '@preact/signals';

/*
 * The desk: text under keys, in `localStorage`. It is synchronous, so a reload straight after a move loses nothing.
 * It is also small, so only what is in use stays here, and `archive/` moves the rest to IndexedDB.
 */

/** Format 1 has a prefix of its own, so a tab that still runs it never meets a record that it would set aside. */
export const PREFIX = 'deduce/';
export const FORMAT_1_PREFIX = 'deduce:';

/** Changes whenever the archive does, so that other tabs hear of it. It is absent while the archive is empty. */
export const REVISION = 'revision';

/** How many of the latest games of a kind stay on the desk. */
export const DESK_GAMES = 8;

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

/** The text under a key; failing that, what format 1 left there. */
export function readText(key: string): string | undefined {
  return readUnder(PREFIX, key) ?? readUnder(FORMAT_1_PREFIX, key);
}

export function readUnder(prefix: string, key: string): string | undefined {
  return unsaved.get(prefix + key) ?? guarded(() => localStorage.getItem(prefix + key)) ?? undefined;
}

function flush(address: string, text: string): void {
  guarded(() => {
    localStorage.setItem(address, text);
    unsaved.delete(address);
  });
}

/** Gives whether the browser took it. */
export function writeText(key: string, text: string): boolean {
  unsaved.set(PREFIX + key, text);
  flush(PREFIX + key, text);
  hasUnsaved.value = unsaved.size > 0;
  for (const listener of listeners) listener(key);
  return !unsaved.has(PREFIX + key);
}

/** Offers the browser what it refused, once there may be room. */
export function retryUnsaved(): void {
  for (const [address, text] of unsaved) flush(address, text);
  hasUnsaved.value = unsaved.size > 0;
}

export function remove(key: string, prefixes: string[] = [PREFIX, FORMAT_1_PREFIX]): void {
  for (const prefix of prefixes) {
    unsaved.delete(prefix + key);
    guarded(() => localStorage.removeItem(prefix + key));
  }
}

/** Every key that starts with `start`. */
export function keys(start: string, prefix: string = PREFIX): string[] {
  return [...new Set([...(guarded(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()])]
    .filter((address) => address.startsWith(prefix + start))
    .map((address) => address.slice(prefix.length));
}

/** Calls `listener` with the key of each record that this tab or another writes. Gives the way to stop. */
export function onChange(listener: (key: string) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

addEventListener('storage', ({ key }) => {
  if (key?.startsWith(PREFIX) === true) for (const listener of listeners) listener(key.slice(PREFIX.length));
});
