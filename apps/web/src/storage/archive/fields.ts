import { CURRENT } from '../current.ts';
import { fieldsSchema, isNewer, makeRecord, SET_ASIDE } from '../record.ts';
import { FORMAT_1_PREFIX, keys, readText, REVISION, writeText } from '../store.ts';
import { ASKED } from './persistence.ts';
import { opened } from './shelf.ts';

/* The small records that stay on the desk: the settings, and whatever else is `kept`. */

export function isSmallRecord(key: string): boolean {
  return !['game:', 'result:', SET_ASIDE, CURRENT, REVISION, ASKED].some((start) => key.startsWith(start));
}

export function smallRecordKeys(): string[] {
  return [...new Set([...keys(''), ...keys('', FORMAT_1_PREFIX)])].filter(isSmallRecord);
}

/** The fields that a small record holds, if it can be read. */
export function fieldsOf(key: string): object | undefined {
  return opened(readText(key), fieldsSchema);
}

/** Adds the fields that a small record lacks, so the player's own choices stand. Gives whether they were stored. */
export function addFields(key: string, fields: object): boolean {
  return !isNewer(readText(key)) && writeText(key, makeRecord({ ...fields, ...fieldsOf(key) }));
}
