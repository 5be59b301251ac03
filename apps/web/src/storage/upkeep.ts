import { effect } from '@preact/signals';
import { warn } from '../frame/messages.ts';
import { withRules } from '../frame/rules.ts';
import { copyFromFormat1, format1Texts } from './format-1.ts';
import { hasUnsaved, readText, REVISION, textsUnder } from './local.ts';
import { gameKey, type GameKind } from './saved-game.ts';

/* When the journal goes to the database. */

/** Milliseconds for which changes gather in the journal. */
const DELAY = 2000;

export type Database = typeof import('./database/games.ts');

/** The database's code is fetched only once there is something to store or to find. */
export function database(): Promise<Database> {
  return withRules(import('./database/games.ts'));
}

/** Whether the player may have started a game of this kind. */
export function mayHaveGames(kind: GameKind): boolean {
  const isStarted = (text: string): boolean => !text.includes('"isUntouched":true');
  const hasStored = readText(REVISION) !== undefined || format1Texts().size > 0;
  return hasStored || [...textsUnder(gameKey(kind, '')).values()].some(isStarted);
}

/** If this fails, the journal still has it all, so the player need not be told. */
async function store(): Promise<void> {
  await database()
    .then(({ storeJournal }) => storeJournal())
    .catch(() => undefined);
}

let timer: ReturnType<typeof setTimeout> | undefined;

export function storeSoon(): void {
  timer ??= setTimeout(() => {
    timer = undefined;
    void store();
  }, DELAY);
}

const NOT_SAVED =
  'Your games are not being saved: this browser’s storage is full or blocked. You can play on, and export a backup under Your games.';

// Storing the journal may make room.
effect(() => {
  if (hasUnsaved.value) void store().then(() => hasUnsaved.peek() && warn(NOT_SAVED, { isLasting: true }));
});

if (format1Texts().size > 0) {
  copyFromFormat1();
  void store();
}
