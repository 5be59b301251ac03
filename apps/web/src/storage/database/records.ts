import { freshSeed } from '@deduce/core';
import { type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import type * as v from 'valibot';
import { REVISION, writeText } from '../local.ts';
import { recordIn } from '../record.ts';

/* The database: text under keys, in IndexedDB. It has room for everything, but answers later. */

const STORE = 'records';

export const NO_ROOM = 'this browser’s storage is full or blocked';

type Store = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, 'readwrite'>;

function startingWith(start: string): IDBKeyRange {
  return IDBKeyRange.bound(start, `${start}\uffff`);
}

/** The database as one transaction sees it, with the changes that it will make. Without a store it starts empty. */
export class Records {
  /** Texts by key. An undefined one removes its record. */
  readonly changes = new Map<string, string | undefined>();
  readonly store: Store | undefined;

  constructor(store?: Store) {
    this.store = store;
  }

  async text(key: string): Promise<string | undefined> {
    return this.changes.has(key) ? this.changes.get(key) : this.store?.get(key);
  }

  /** The keys that start with `start`. */
  async keys(start: string): Promise<string[]> {
    const stored = ((await this.store?.getAllKeys(startingWith(start))) ?? []) as string[];
    const changed = [...this.changes].filter(([key, text]) => key.startsWith(start) && text !== undefined);
    return [...stored.filter((key) => !this.changes.has(key)), ...changed.map(([key]) => key)];
  }

  /** The texts whose keys start with `start`, by key. */
  async texts(start: string): Promise<Map<string, string>> {
    const keys = ((await this.store?.getAllKeys(startingWith(start))) ?? []) as string[];
    const stored = (await this.store?.getAll(startingWith(start))) ?? [];
    const texts = new Map(keys.map((key, index) => [key, stored[index] as string]));
    for (const [key, text] of this.changes) {
      if (text === undefined) texts.delete(key);
      else if (key.startsWith(start)) texts.set(key, text);
    }
    return texts;
  }

  /** The records whose keys start with `start`. One that cannot be read stays, and goes into a backup as text. */
  async all<T>(start: string, schema: v.GenericSchema<unknown, T>): Promise<T[]> {
    return [...(await this.texts(start)).values()].flatMap((text) => recordIn(text, schema) ?? []);
  }
}

/** What some work gave, and whether the browser took its changes. It takes all or none. */
export interface Done<T> {
  value: T;
  isStored: boolean;
}

/** Work in a transaction. It may wait only for `records`, and may be run twice. */
export type Work<T> = (records: Records) => T | Promise<T>;

async function run<T>(connection: IDBPDatabase, work: Work<T>): Promise<Done<T>> {
  // Strict, because the journal's copy is removed on the strength of this one.
  const transaction = connection.transaction(STORE, 'readwrite', { durability: 'strict' });
  const { store } = transaction;
  const isDone = transaction.done.then(
    () => true,
    () => false,
  );
  const records = new Records(store);
  const value = await work(records);
  const write = async ([key, text]: [string, string | undefined]): Promise<unknown> =>
    text === undefined ? store.delete(key) : store.put(text, key);
  // A refusal that is thrown, and not reported by a request, would leave the transaction running.
  await Promise.all(Array.from(records.changes, write)).catch(() => transaction.error ?? transaction.abort());
  const isStored = await isDone;
  if (isStored && records.changes.size > 0) writeText(REVISION, freshSeed());
  return { value, isStored };
}

function connect(): Promise<IDBPDatabase> {
  return openDB('deduce', 1, { upgrade: (made) => made.createObjectStore(STORE) });
}

/**
 * Runs work in a transaction, which no other tab can interrupt. Each has a connection of its own, because one that is kept
 * can die without a word, as on iOS in the background. If it dies during the work, that is tried once more.
 */
export async function transact<T>(work: Work<T>, tries: number = 2): Promise<Done<T>> {
  let connection: IDBPDatabase | undefined;
  try {
    connection = await connect();
    const done = await run(connection, work);
    if (done.isStored || tries === 1) return done;
  } catch (error) {
    if (tries === 1 && connection !== undefined) throw error;
  } finally {
    connection?.close();
  }
  return tries > 1 ? transact(work, tries - 1) : { value: await work(new Records()), isStored: false };
}
