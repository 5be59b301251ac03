import { failure, type Result, success } from '@deduce/core';
import * as v from 'valibot';
import { COLLECTION, collectionSchema } from '../../collections/collection.ts';
import { sortedJson } from '../fingerprint.ts';
import { fieldsSchema } from '../kept.ts';
import { textsUnder } from '../local.ts';
import { asideKey, makeRecord, parseRecord, recordIn, SAVE_VERSION, SET_ASIDE } from '../record.ts';
import { resultKey, resultSchema } from '../results.ts';
import { gameKey, type GameKind, savedGameSchema } from '../saved-game.ts';
import { settingsSchema } from '../settings.ts';
import { addFields, isKept } from './fields.ts';
import { fetchSaved, withJournal } from './journal.ts';
import { KINDS } from './kinds.ts';
import { mergeGames, mergeResult, mergeText } from './merge.ts';
import { askToPersist } from './persistence.ts';
import { NO_ROOM, type Records } from './records.ts';

function byKind<T>(valueOf: (kind: GameKind) => T): Record<string, T> {
  return Object.fromEntries(KINDS.map((kind) => [kind.name, valueOf(kind)]));
}

const backupSchema = v.object({
  settings: v.pipe(
    fieldsSchema,
    v.check((settings) => v.is(settingsSchema, settings)),
  ),
  games: v.object(byKind((kind) => v.optional(v.array(savedGameSchema(kind)), []))),
  results: v.object(byKind(() => v.optional(v.array(resultSchema), []))),
  collections: v.optional(v.array(collectionSchema), []),
  records: v.optional(v.record(v.pipe(v.string(), v.check(isKept)), fieldsSchema), {}),
  setAside: v.record(v.pipe(v.string(), v.startsWith(SET_ASIDE)), v.string()),
});

async function gather(records: Records): Promise<object> {
  const setAside = await records.texts(SET_ASIDE);
  function read<T>([key, text]: [string, string], schema: v.GenericSchema<unknown, T>): T | undefined {
    const record = recordIn(text, schema);
    if (record === undefined) setAside.set(asideKey(key, text), text);
    return record;
  }
  async function all<T>(start: string, schema: v.GenericSchema<unknown, T>): Promise<T[]> {
    // The journal keeps a newer version's records to itself.
    for (const entry of textsUnder(start)) read(entry, schema);
    return [...(await records.texts(start))].flatMap((entry) => read(entry, schema) ?? []);
  }
  const [games, results]: Record<string, unknown>[] = [{}, {}];
  for (const kind of KINDS) {
    games[kind.name] = await all(gameKey(kind, ''), savedGameSchema(kind));
    results[kind.name] = await all(resultKey(kind, ''), resultSchema);
  }
  const collections = await all(COLLECTION, collectionSchema);
  const kept = [...textsUnder('')].filter(([key]) => isKept(key));
  const { settings = {}, ...others } = Object.fromEntries(kept.map((entry) => [entry[0], read(entry, fieldsSchema)]));
  return { settings, games, results, collections, records: others, setAside: Object.fromEntries(setAside) };
}

/** Everything that the player has stored, as the text of one file. What cannot be read is in it as text. */
export async function exportBackup(): Promise<string> {
  return JSON.stringify({ app: 'deduce', version: SAVE_VERSION, ...(await fetchSaved(gather)) });
}

/** How many games and collections a backup added, and how many games it took further. */
export interface Imported {
  added: number;
  advanced: number;
  collections: number;
}

async function merge(records: Records, backup: v.InferOutput<typeof backupSchema>): Promise<Imported> {
  const imported = { added: 0, advanced: 0, collections: 0 };
  for (const kind of KINDS) {
    const [added, advanced] = await mergeGames(records, kind, backup.games[kind.name]);
    imported.added += added;
    imported.advanced += advanced;
    for (const result of backup.results[kind.name]) await mergeResult(records, kind, result);
  }
  for (const collection of backup.collections) {
    const here = recordIn(await records.text(COLLECTION + collection.id), collectionSchema);
    if (here === undefined) imported.collections++;
    // Keys are sorted, so this compares the times when they were added first, and the earlier stands.
    if (here === undefined || sortedJson(collection) < sortedJson(here))
      records.changes.set(COLLECTION + collection.id, makeRecord(collection));
  }
  for (const [key, text] of Object.entries(backup.setAside)) await mergeText(records, key, text);
  return imported;
}

/** Adds a backup to what is stored. One that is damaged, or for which there is no room, changes nothing. */
export async function importBackup(text: string): Promise<Result<Imported>> {
  if (!text.includes('"deduce"')) return failure('it is not a Deduce backup');
  const backup = parseRecord(text, backupSchema);
  if (!backup.ok) return backup;
  const { value, isStored } = await withJournal((records) => merge(records, backup.value));
  if (!isStored) return failure(NO_ROOM);
  const { records, settings } = backup.value;
  for (const [key, fields] of Object.entries({ ...records, settings })) addFields(key, fields);
  askToPersist();
  return success(value);
}
