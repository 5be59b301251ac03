import { failure, type Result, success } from '@deduce/core';
import * as v from 'valibot';
import { warn } from '../frame/messages.ts';
import { fingerprint } from './fingerprint.ts';
import { readText, remove, writeText } from './local.ts';

/** The format of every record and of backups. Each format has only added optional fields, so one schema reads them all. */
export const SAVE_VERSION = 3;

export const SET_ASIDE = 'aside:';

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

/** The record in a text, if there is one that can be read. */
export function recordIn<T>(text: string | undefined, schema: v.GenericSchema<unknown, T>): T | undefined {
  const parsed = text === undefined ? undefined : parseRecord(text, schema);
  return parsed?.ok === true ? parsed.value : undefined;
}

export function makeRecord(record: object): string {
  return JSON.stringify({ version: SAVE_VERSION, ...record });
}

/** Every record starts with its version. */
export function versionOf(text: string = ''): number {
  return Number(/^\{"version":(\d+)/.exec(text)?.[1] ?? 0);
}

/** Where a record that cannot be read is kept. Equal texts share a key, so none is kept twice. */
export function asideKey(key: string, text: string): string {
  return `${SET_ASIDE}${key}:${fingerprint(text)}`;
}

/** Reads from `localStorage`. A damaged record is set aside, and a newer one left alone; the player is told. */
export function readRecord<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  const text = readText(key);
  if (text === undefined) return undefined;
  const parsed = parseRecord(text, schema);
  if (parsed.ok) return parsed.value;
  const isNewer = versionOf(text) > SAVE_VERSION;
  if (!isNewer && writeText(asideKey(key, text), text)) remove(key);
  const fate = isNewer ? 'left as it is' : 'set aside, and you can download it under Your games';
  warn(`A save could not be opened: ${parsed.error}. It has been ${fate}.`, { isLasting: true });
  return undefined;
}

/** Writes to `localStorage`, unless that would destroy a record from a newer version. Gives whether it is stored. */
export function writeRecord(key: string, record: object): boolean {
  return versionOf(readText(key)) <= SAVE_VERSION && writeText(key, makeRecord(record));
}
