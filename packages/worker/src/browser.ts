import { expose } from 'comlink';
import { api } from './api.ts';

declare const navigator: { locks?: { request(name: string, hold: () => Promise<never>): Promise<void> } };

/**
 * Takes a lock that is held for as long as this worker lives, and gives its name. A worker that is killed sends no
 * event, but a page that waits for the lock gets it then. Where there are no locks, the name is empty.
 */
function holdLock(): Promise<string> {
  const name = `deduce-worker-${Math.random()}`;
  return new Promise((resolve) => {
    const held = navigator.locks?.request(name, () => new Promise(() => resolve(name)));
    if (held === undefined) resolve('');
    else held.catch(() => resolve(''));
  });
}

const browserApi = { ...api, holdLock };

/** The type to give comlink's `wrap` for a Web Worker whose entry is this module. */
export type BrowserApi = typeof browserApi;

expose(browserApi);
