import * as v from 'valibot';
import { CURRENT } from '../current.ts';
import { fieldsSchema } from '../kept.ts';
import { readText, REVISION } from '../local.ts';
import { recordIn, SET_ASIDE, writeRecord } from '../record.ts';
import { ASKED } from './persistence.ts';

/** Whether a key of `localStorage` is that of a `kept` record, such as the settings. */
export function isKept(key: string): boolean {
  return !['game:', 'result:', SET_ASIDE, CURRENT, REVISION, ASKED].some((start) => key.startsWith(start));
}

const byText = new Intl.Collator('en', { numeric: true }).compare;

/**
 * Adds a backup's fields to a `kept` record. The player's own choices stand. Where two backups differ, the greater value
 * stands, whichever came first.
 */
export function addFields(key: string, added: Record<string, unknown>): void {
  const fields = recordIn(readText(key), fieldsSchema) ?? {};
  const imported = new Set(recordIn(readText(key), v.object({ imported: v.array(v.string()) }))?.imported);
  for (const [name, value] of Object.entries(added)) {
    if (!(name in fields)) imported.add(name);
    if (imported.has(name) && byText(JSON.stringify(value), JSON.stringify(fields[name]) ?? '') > 0)
      fields[name] = value;
  }
  writeRecord(key, { ...fields, imported: [...imported] });
}
