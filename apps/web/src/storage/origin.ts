import * as v from 'valibot';
import { dateSchema, dayName } from './daily.ts';
import { whole } from './numbers.ts';

/** Where a game came from. Games of format 1 have only `daily`. */
export const originSchema = v.object({
  source: v.optional(v.picklist(['deal', 'example', 'link', 'file', 'editor'])),
  /** The date whose daily game this is. */
  daily: v.optional(dateSchema),
  /** Its place in a collection, with the collection's name as it was then. */
  entry: v.optional(
    v.object({ collection: v.string(), name: v.string(), index: whole(), label: v.optional(v.string()) }),
  ),
});

export type Origin = v.InferOutput<typeof originSchema>;

/** What a game is called, if it is more than its level: "Daily, 25 Dec". */
export function headingOf({ daily, entry }: Origin): string | undefined {
  if (daily !== undefined) return `Daily, ${dayName(daily)}`;
  return entry && (entry.label ?? `Puzzle ${entry.index + 1}`);
}
