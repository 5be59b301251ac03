import { failure, type Result, success } from '@deduce/core';
import * as v from 'valibot';
import { keepResult, results, resultSchema } from './results.ts';
import { type GameKind, loadGame, type SavedGame, savedGames, savedGameSchema, saveGame } from './saved-game.ts';
import { changeSettings, settings, settingsSchema } from './settings.ts';
import { keys, parseRecord, readText, SAVE_VERSION, SET_ASIDE, writeText } from './store.ts';

function byKind<T>(kinds: readonly GameKind[], valueOf: (kind: GameKind) => T): Record<string, T> {
  return Object.fromEntries(kinds.map((kind) => [kind.name, valueOf(kind)]));
}

/** Everything that the player has stored, as the text of one file. */
export function exportBackup(kinds: readonly GameKind[]): string {
  return JSON.stringify({
    app: 'deduce',
    version: SAVE_VERSION,
    settings: settings.peek(),
    games: byKind(kinds, savedGames),
    results: byKind(kinds, results),
    setAside: Object.fromEntries(keys(SET_ASIDE).map((key) => [key, readText(key)])),
  });
}

function haveSameMoves(one: SavedGame, other: SavedGame): boolean {
  return (
    JSON.stringify([one.moves, one.cursor, one.extra]) === JSON.stringify([other.moves, other.cursor, other.extra])
  );
}

/** Adds a backup to what is stored, and gives the number of games that were new. A bad one changes nothing. */
export function importBackup(kinds: readonly GameKind[], text: string): Result<number> {
  if (!text.includes('"deduce"')) return failure('it is not a Deduce backup');
  const backup = parseRecord(
    text,
    v.object({
      settings: settingsSchema,
      games: v.object(byKind(kinds, (kind) => v.optional(v.array(savedGameSchema(kind)), []))),
      results: v.object(byKind(kinds, () => v.optional(v.array(resultSchema), []))),
      setAside: v.record(v.pipe(v.string(), v.startsWith(SET_ASIDE)), v.string()),
    }),
  );
  if (!backup.ok) return backup;
  let added = 0;
  for (const kind of kinds) {
    for (const game of backup.value.games[kind.name]) {
      // A game that has gone on differently here is kept, and the backup's comes in beside it.
      const id = [game.id, `${game.id}-${game.updated}`].find((each) =>
        haveSameMoves(loadGame(kind, each) ?? game, game),
      );
      if (id === undefined || loadGame(kind, id) !== undefined) continue;
      saveGame(kind, { ...game, id });
      added++;
    }
    for (const result of backup.value.results[kind.name]) keepResult(kind, result);
  }
  for (const [key, record] of Object.entries(backup.value.setAside)) writeText(key, record);
  changeSettings(backup.value.settings);
  return success(added);
}
