import { effect } from '@preact/signals';
import { attempt, warn } from '../frame/messages.ts';
import { SET_ASIDE } from './record.ts';
import { DESK_GAMES, FORMAT_1_PREFIX, hasUnsaved, keys, readText, REVISION } from './store.ts';

export type Archive = typeof import('./archive/games.ts');

/** The archive's code is fetched only once there is something to file or to find. */
export function archive(): Promise<Archive> {
  return import('./archive/games.ts');
}

export function tidySoon(): void {
  attempt(archive().then(({ tidy }) => tidy()));
}

function hasFormat1(): boolean {
  return ['game:', 'result:', SET_ASIDE].some((start) => keys(start, FORMAT_1_PREFIX).length > 0);
}

/** Whether there may be games that are not on the desk. */
export function hasArchive(): boolean {
  return readText(REVISION) !== undefined || hasFormat1();
}

async function makeRoom(): Promise<void> {
  await archive().then(
    ({ tidy }) => tidy(),
    () => undefined,
  );
  if (hasUnsaved.peek()) {
    warn(
      'Your games are not being saved: this browser’s storage is full or blocked. You can play on, and export a backup under Your games.',
    );
  }
}

effect(() => {
  if (hasUnsaved.value) attempt(makeRoom());
});

if (hasFormat1() || keys(SET_ASIDE).length > 0 || keys('game:').length > 4 * DESK_GAMES) tidySoon();
