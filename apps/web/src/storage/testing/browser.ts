// oxlint-disable typescript/explicit-function-return-type -- Only tests use this file.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

// No test measures speed, so a busy machine is given time.
vi.setConfig({ testTimeout: 60_000 });

export const PUZZLE = '19..8.......3..8...7..42.........6.46..2......5476............2....713.8.4...8.97';

export const eventually = (check) => vi.waitFor(check, 30_000);

export const enter = (cell, digit) => ({ type: 'enter', cells: [cell], digit });

/** What a release wrote. */
export const fixture = (name) => readFileSync(new URL(`../../../e2e/fixtures/${name}.json`, import.meta.url), 'utf8');

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** Puts a new browser's stores in place. Gives the way to put them back in place later. */
export function newBrowser(texts = {}) {
  const stores = {
    localStorage: Object.assign(new Storage(), texts),
    sessionStorage: new Storage(),
    indexedDB: new IDBFactory(),
    navigator: {},
    addEventListener: () => {},
  };
  const use = () => Object.entries(stores).forEach(([name, store]) => vi.stubGlobal(name, store));
  use();
  return use;
}

/** Loads the app's storage afresh, as a tab does. It hears no `storage` events, like one that is frozen. */
export async function newTab() {
  vi.resetModules();
  const { sudokuKind: kind } = await import('../../sudoku/save/kind.ts');
  const { Session } = await import('../session.ts');
  const backup = await import('../database/backup.ts');
  const beginning = (setup = PUZZLE) => ({ setup, extra: { bookmarks: [] } });
  return {
    ...(await import('../../frame/messages.ts')),
    ...(await import('../database/games.ts')),
    ...(await import('../database/records.ts')),
    ...(await import('../settings.ts')),
    ...backup,
    kind,
    beginning,
    sudoku: () => new Session(kind, beginning),
    saved: async () => JSON.parse(await backup.exportBackup()),
  };
}

/** Has a method throw as a full store's does. Gives the way to make room. */
export function refuse(store, method) {
  const spy = vi.spyOn(store, method).mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  return () => spy.mockRestore();
}
