import { failure, type Result, success } from '@deduce/core';
import * as v from 'valibot';
import { warn } from '../frame/messages.ts';
import { readText, remove, writeText } from './store.ts';

/** The format of every record and of backups. Format 2 only adds optional fields, so its schemas read format 1 too. */
export const SAVE_VERSION = 2;

export const SET_ASIDE = 'aside:';

const NEWER = 'it comes from a newer version of Deduce';

/** Checks a record, or a backup, against its version and its schema. */
export function parseRecord<T>(text: string, schema: v.GenericSchema<unknown, T>): Result<T> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return failure('it is damaged (not JSON)');
  }
  if (!v.is(v.object({ version: v.number() }), value)) return failure('it is damaged (no version)');
  if (value.version > SAVE_VERSION) return failure(NEWER);
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return success(parsed.output);
  return failure(`it is damaged (at ${v.getDotPath(parsed.issues[0]) ?? 'the top'})`);
}

/** Any record, as its fields without the version. */
export const fieldsSchema: v.GenericSchema<unknown, object> = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((record) => Object.fromEntries(Object.entries(record).filter(([name]) => name !== 'version'))),
);

export function makeRecord(record: object): string {
  return JSON.stringify({ version: SAVE_VERSION, ...record });
}

/** Whether a newer version of Deduce wrote this. Every record starts with its version. */
export function isNewer(text: string = ''): boolean {
  return Number(/^\{"version":(\d+)/.exec(text)?.[1]) > SAVE_VERSION;
}

/** Parses what the desk holds under `key`. A damaged record is set aside, and a newer one left alone; the player is told. */
export function openRecord<T>(
  key: string,
  text: string,
  schema: v.GenericSchema<unknown, T>,
  prefixes?: string[],
): T | undefined {
  const parsed = parseRecord(text, schema);
  if (parsed.ok) return parsed.value;
  const isLeft = parsed.error === NEWER;
  if (!isLeft && writeText(`${SET_ASIDE}${key}:${Date.now()}`, text)) remove(key, prefixes);
  const fate = isLeft
    ? 'It has been left as it is.'
    : 'It has been set aside, and you can download it under Your games.';
  warn(`A save could not be opened: ${parsed.error}. ${fate}`);
  return undefined;
}

export function readRecord<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  const text = readText(key);
  return text === undefined ? undefined : openRecord(key, text, schema);
}

/** Writes a record, unless that would destroy one from a newer version. */
export function writeRecord(key: string, record: object): void {
  if (!isNewer(readText(key))) writeText(key, makeRecord(record));
}
