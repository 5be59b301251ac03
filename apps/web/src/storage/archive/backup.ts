import { failure, freshSeed, type Result, success } from '@deduce/core';
import * as v from 'valibot';
import { COLLECTION, collectionSchema } from '../../collections/collection.ts';
import { fieldsSchema, makeRecord, parseRecord, SAVE_VERSION, SET_ASIDE } from '../record.ts';
import { resultKey, resultSchema } from '../results.ts';
import { gameKey, type GameKind, savedGameSchema } from '../saved-game.ts';
import { settingsSchema } from '../settings.ts';
import { FORMAT_1_PREFIX, keys, PREFIX, readUnder, REVISION, writeText } from '../store.ts';
import { addFields, fieldsOf, isSmallRecord, smallRecordKeys } from './fields.ts';
import { tidy } from './games.ts';
import { Intake } from './intake.ts';
import { KINDS } from './kinds.ts';
import { askToPersist } from './persistence.ts';
import { bringBack } from './set-aside.ts';
import { inTurn, opened, shelve, shelved, shelvedKeys, shelvedUnder, shelveWhole } from './shelf.ts';

const NO_ROOM = 'this browser’s storage is full or blocked';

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
  records: v.optional(v.record(v.pipe(v.string(), v.check(isSmallRecord)), fieldsSchema), {}),
  setAside: v.record(v.pipe(v.string(), v.startsWith(SET_ASIDE)), v.string()),
});

async function gather(): Promise<object> {
  const setAside = await shelvedUnder(SET_ASIDE);
  const keepAsText = (key: string, text: string): unknown => setAside.set(`${SET_ASIDE}${key}:0`, text);
  async function all<T>(start: string, schema: v.GenericSchema<unknown, T>): Promise<T[]> {
    for (const prefix of [PREFIX, FORMAT_1_PREFIX]) {
      for (const key of keys(start, prefix)) {
        const text = readUnder(prefix, key) ?? '';
        if (opened(text, schema) === undefined) keepAsText(key, text);
      }
    }
    return [...(await shelvedUnder(start))].flatMap(([key, text]) => {
      const record = opened(text, schema);
      if (record === undefined) keepAsText(key, text);
      return record ?? [];
    });
  }
  const intake = new Intake();
  const games: Record<string, unknown> = {};
  const results: Record<string, unknown> = {};
  for (const kind of KINDS) {
    const saved = await all(gameKey(kind, ''), savedGameSchema(kind));
    for (const game of saved) await intake.carry(kind, game);
    games[kind.name] = saved;
    results[kind.name] = await all(resultKey(kind, ''), resultSchema);
  }
  await intake.finish(shelve);
  const collections = await all(COLLECTION, collectionSchema);
  const { settings = {}, ...records } = Object.fromEntries(smallRecordKeys().map((key) => [key, fieldsOf(key)]));
  return { settings, games, results, collections, records, setAside: Object.fromEntries(setAside) };
}

/** Everything that the player has stored, as the text of one file. What cannot be read is in it as text. */
export async function exportBackup(): Promise<string> {
  await tidy();
  return JSON.stringify({ app: 'deduce', version: SAVE_VERSION, ...(await inTurn(gather)) });
}

/** How many games and collections a backup added, and how many games it took further. */
export interface Imported {
  added: number;
  advanced: number;
  collections: number;
}

async function takeIn(backup: v.InferOutput<typeof backupSchema>): Promise<Result<Imported>> {
  if (!writeText(REVISION, freshSeed())) return failure(NO_ROOM);
  const intake = new Intake(await shelvedKeys());
  for (const kind of KINDS) {
    for (const game of backup.games[kind.name]) await intake.merge(kind, game);
    for (const result of backup.results[kind.name]) await intake.result(kind, result);
  }
  let collections = 0;
  for (const collection of backup.collections) {
    if ((await shelved(COLLECTION + collection.id)) !== undefined) continue;
    intake.changes.set(COLLECTION + collection.id, makeRecord(collection));
    collections++;
  }
  for (const [key, text] of Object.entries(backup.setAside)) await bringBack(intake, key, text);
  if (!(await intake.finish(shelveWhole))) return failure(NO_ROOM);
  for (const [key, record] of Object.entries({ ...backup.records, settings: backup.settings })) addFields(key, record);
  askToPersist();
  return success({ added: intake.added, advanced: intake.advanced, collections });
}

/** Adds a backup to what is stored. One that is damaged, or for which there is no room, changes nothing. */
export async function importBackup(text: string): Promise<Result<Imported>> {
  if (!text.includes('"deduce"')) return failure('it is not a Deduce backup');
  const backup = parseRecord(text, backupSchema);
  if (!backup.ok) return backup;
  await tidy();
  const imported = await inTurn(() => takeIn(backup.value));
  await tidy();
  return imported;
}
