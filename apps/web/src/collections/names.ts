import * as v from 'valibot';
import { kept } from '../storage/kept.ts';
import type { Collection } from './collection.ts';

/** The names that the player has given, by collection. They are apart from the puzzles, so a list of games reads none. */
const given = kept('collection-names', v.record(v.string(), v.optional(v.string())));

export function nameOf({ id, name }: Pick<Collection, 'id' | 'name'>): string {
  return given.current.value[id] || name;
}

/** With no name, it goes back to its file's. */
export function rename(id: string, name: string): void {
  given.change({ [id]: name.trim() });
}

/** A puzzle's label. One that others in its file have too starts with its number. */
export function labelOf({ items }: Collection, index: number): string | undefined {
  const { label } = items[index];
  const isShared = label !== undefined && items.some((item, other) => other !== index && item.label === label);
  return isShared ? `${index + 1}. ${label}` : label;
}
