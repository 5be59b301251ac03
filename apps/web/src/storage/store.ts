import { failure, type Result, success } from '@deduce/core';
import * as v from 'valibot';
import { warn } from '../frame/messages.ts';

/** The format of every record and of backups. A change to any schema needs a new number and a migration. */
export const SAVE_VERSION = 1;

const PREFIX = 'deduce:';

/** What the browser refused to store. It is kept here so that play goes on, and so that a backup still holds it. */
const unsaved = new Map<string, string>();
let warned = false;

/** Storage is `localStorage` because it is synchronous: a reload straight after a move cannot lose it. */
function guarded<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    if (!warned) {
      warn(
        'Your games are not being saved: this browser’s storage is full or blocked. You can play on, and export a backup under Your games.',
      );
    }
    warned = true;
    return undefined;
  }
}

export function readText(key: string): string | undefined {
  return unsaved.get(key) ?? guarded((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

export function writeText(key: string, text: string): void {
  unsaved.set(key, text);
  guarded((storage) => {
    storage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  });
}

export function remove(key: string): void {
  unsaved.delete(key);
  guarded((storage) => storage.removeItem(PREFIX + key));
}

/** Every stored key that starts with `prefix`. */
export function keys(prefix: string): string[] {
  const stored = (guarded((storage) => Object.keys(storage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(prefix));
}

/** Checks a record, or a backup, against its version and its schema. */
export function parseRecord<T>(text: string, schema: v.GenericSchema<unknown, T>): Result<T> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return failure('it is damaged (not JSON)');
  }
  if (!v.is(v.object({ version: v.number() }), value)) return failure('it is damaged (no version)');
  if (value.version > SAVE_VERSION) return failure('it comes from a newer version of Deduce');
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return success(parsed.output);
  return failure(`it is damaged (at ${v.getDotPath(parsed.issues[0]) ?? 'the top'})`);
}

export const SET_ASIDE = 'aside:';

/** Reads a record. One that cannot be read is set aside, never deleted, and the player is told. */
export function readRecord<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  const text = readText(key);
  if (text === undefined) return undefined;
  const parsed = parseRecord(text, schema);
  if (parsed.ok) return parsed.value;
  const asideKey = `${SET_ASIDE}${key}:${Date.now()}`;
  writeText(asideKey, text);
  if (!unsaved.has(asideKey)) remove(key);
  warn(`A save could not be opened: ${parsed.error}. It has been set aside, and you can download it under Your games.`);
  return undefined;
}

export function writeRecord(key: string, record: object): void {
  writeText(key, JSON.stringify({ version: SAVE_VERSION, ...record }));
}

/** Calls `listener` with the key of each record that another tab changes. */
export function onChangeElsewhere(listener: (key: string) => void): void {
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) === true && listener(key.slice(PREFIX.length)));
}
