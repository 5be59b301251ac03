import { freshSeed } from '@deduce/core';
import { type IDBPDatabase, openDB } from 'idb';
import type * as v from 'valibot';
import { parseRecord } from '../record.ts';
import { REVISION, writeText } from '../store.ts';

/* The shelf: text under keys, in IndexedDB. It has room for everything, but answers later. */

const STORE = 'records';

/** Texts by key. An undefined one removes its record. */
export type Changes = Map<string, string | undefined>;

/** What the browser refused. It is read as if it were stored, and offered again with the next change. */
const unsaved: Changes = new Map();

let connection: Promise<IDBPDatabase> | undefined;

async function database(): Promise<IDBPDatabase> {
  return (connection ??= openDB('deduce', 1, {
    upgrade: (made) => made.createObjectStore(STORE),
    blocking: (_from, _to, { target }) => (target as IDBDatabase).close(),
    terminated: () => (connection = undefined),
  }));
}

/** Where the database is blocked, there is nothing in it. A fault in one that opened is not hidden. */
function readable(): Promise<IDBPDatabase | undefined> {
  return database().catch(() => undefined);
}

/** The texts under some keys, read in one transaction. */
export async function shelvedAt(keys: string[]): Promise<Changes> {
  const store = (await readable())?.transaction(STORE).store;
  const texts = await Promise.all(keys.map(async (key): Promise<string | undefined> => store?.get(key)));
  return new Map(keys.map((key, index) => [key, unsaved.has(key) ? unsaved.get(key) : texts[index]]));
}

export async function shelved(key: string): Promise<string | undefined> {
  return (await shelvedAt([key])).get(key);
}

export async function shelvedKeys(): Promise<Set<unknown>> {
  return new Set([...((await (await readable())?.getAllKeys(STORE)) ?? []), ...unsaved.keys()]);
}

/** Every text whose key starts with `start`, by key. */
export async function shelvedUnder(start: string): Promise<Map<string, string>> {
  const range = IDBKeyRange.bound(start, `${start}\uffff`);
  const store = (await readable())?.transaction(STORE).store;
  const [keys = [], texts = []] = await Promise.all([store?.getAllKeys(range), store?.getAll(range)]);
  const found = new Map((keys as string[]).map((key, index) => [key, texts[index] as string]));
  for (const [key, text] of unsaved) {
    if (text === undefined) found.delete(key);
    else if (key.startsWith(start)) found.set(key, text);
  }
  return found;
}

/** What cannot be read stays on the shelf, and goes into a backup as it is. */
export function opened<T>(text: string | undefined, schema: v.GenericSchema<unknown, T>): T | undefined {
  const parsed = text === undefined ? undefined : parseRecord(text, schema);
  return parsed?.ok === true ? parsed.value : undefined;
}

export async function shelvedRecords<T>(start: string, schema: v.GenericSchema<unknown, T>): Promise<T[]> {
  return [...(await shelvedUnder(start)).values()].flatMap((text) => opened(text, schema) ?? []);
}

async function commit(changes: Changes): Promise<void> {
  // Strict, because the desk's copy is removed on the strength of this one.
  const transaction = (await database()).transaction(STORE, 'readwrite', { durability: 'strict' });
  const write = async ([key, text]: [string, string | undefined]): Promise<unknown> =>
    text === undefined ? transaction.store.delete(key) : transaction.store.put(text, key);
  try {
    await Promise.all([transaction.done, ...Array.from(changes, write)]);
  } catch (error) {
    // A refusal that is thrown, and not reported by a request, leaves the transaction running.
    if (transaction.error === null) transaction.abort();
    throw error;
  }
}

/** Makes all the changes or none, and gives which. */
export async function shelveWhole(changes: Changes): Promise<boolean> {
  if (changes.size + unsaved.size === 0) return true;
  const isStored = await commit(new Map([...unsaved, ...changes])).then(
    () => true,
    () => false,
  );
  if (!isStored) return false;
  unsaved.clear();
  writeText(REVISION, freshSeed());
  return true;
}

/** Makes the changes, if only for this visit. Gives whether the shelf is all safely stored. */
export async function shelve(changes: Changes): Promise<boolean> {
  if (await shelveWhole(changes)) return true;
  const isNews = [...changes].some(([key, text]) => !unsaved.has(key) || unsaved.get(key) !== text);
  for (const [key, text] of changes) unsaved.set(key, text);
  if (isNews) writeText(REVISION, freshSeed());
  return false;
}

let queue: Promise<unknown> = Promise.resolve();

/** Runs work that reads the shelf and then changes it, after all such work that came before. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}
