import { failure, type Result, success } from '@deduce/core';
import { makeSetup } from '@deduce/core/sudoku';
import { type Batch, entryAt, makeLink, type Part } from '@deduce/formats';
import { fingerprint } from '../storage/fingerprint.ts';
import type { Collection, Item } from './collection.ts';

/** A problem names its place, unless it `isAlone` in the input. */
function itemOf(batch: Batch, index: number, member: string | undefined, isAlone: boolean): Item {
  const entry = entryAt(batch, index);
  const label = entry.label ?? (batch.count === 1 ? member : undefined);
  if (entry.status !== 'read') {
    const place = member === undefined ? `line ${entry.line}` : `line ${entry.line} of ${member}`;
    return { label, problem: isAlone ? entry.message : `${place} is ${entry.status}: ${entry.message}` };
  }
  const { position } = entry;
  const hasProgress =
    position.struck.some(Boolean) || position.grid.some((digit, cell) => digit !== position.givens[cell]);
  const link = hasProgress ? makeLink(position) : undefined;
  return { label: label ?? position.variant.about?.title, setup: makeSetup(position), link };
}

/** All that the reader found in an input, as a collection of one puzzle or more. */
export function collectionOf(name: string, parts: Part[]): Result<Collection> {
  const items: Item[] = [];
  const notes: string[] = [];
  for (const part of parts) {
    const { member } = part;
    const within = member === undefined ? '' : `${member}: `;
    if (part.status !== 'read') {
      notes.push(within + part.reason);
      continue;
    }
    const { batch } = part;
    const isAlone = parts.length === 1 && batch.count === 1;
    for (let index = 0; index < batch.count; index++) items.push(itemOf(batch, index, member, isAlone));
    notes.push(...batch.notes.map(({ line, message }) => `${within}line ${line}: ${message}`));
  }
  if (items.length === 0) return failure(notes.slice(-3).join('; '));
  return success({ id: fingerprint(items), name, added: Date.now(), items, notes });
}
