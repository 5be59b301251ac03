import * as v from 'valibot';
import { timestamp } from '../storage/numbers.ts';
import { puzzleSchema } from '../sudoku/save/kind.ts';

export const COLLECTION = 'collection:';

const label = v.optional(v.string());

const itemSchema = v.union([
  /** `link` holds the progress that the puzzle came with, if any. */
  v.object({ setup: puzzleSchema, label, link: v.optional(v.string()) }),
  v.object({ problem: v.string(), label }),
]);

/** A file of several puzzles. Its id is the fingerprint of its items, so a file that is opened again is kept once. */
export const collectionSchema = v.object({
  id: v.string(),
  name: v.string(),
  added: timestamp,
  items: v.array(itemSchema),
  /** What the reader had to say of the file. */
  notes: v.array(v.string()),
});

export type Collection = v.InferOutput<typeof collectionSchema>;
export type Item = v.InferOutput<typeof itemSchema>;
