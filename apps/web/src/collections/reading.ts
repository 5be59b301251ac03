import { failure, type Result, success } from '@deduce/core';
import { makeGrid } from '@deduce/core/sudoku';
import { type Entry, entryAt, makeLink, type Part } from '@deduce/formats';
import { fingerprint } from '../storage/fingerprint.ts';
import type { Collection, Item } from './collection.ts';

function itemOf(entry: Entry, member: string | undefined, isAlone: boolean): Item {
  const label = entry.label ?? (isAlone ? member : undefined);
  if (entry.status !== 'read') {
    const place = member === undefined ? `line ${entry.line}` : `line ${entry.line} of ${member}`;
    return { label, problem: `${place} is ${entry.status}: ${entry.message}` };
  }
  const { givens, grid, struck } = entry.position;
  const hasProgress = grid.some((digit, cell) => digit !== givens[cell] || struck[cell] !== 0);
  return { label, setup: makeGrid(givens), link: hasProgress ? makeLink(entry.position) : undefined };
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
    for (let index = 0; index < batch.count; index++)
      items.push(itemOf(entryAt(batch, index), member, batch.count === 1));
    notes.push(...batch.notes.map(({ line, message }) => `${within}line ${line}: ${message}`));
  }
  if (items.length === 0) return failure(notes.slice(-3).join('; '));
  return success({ id: fingerprint(items), name, added: Date.now(), items, notes });
}
