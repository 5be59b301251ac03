import * as v from 'valibot';
import { kept } from './kept.ts';

/** Every setting has a default, so adding one needs no migration. */
export const settingsSchema = v.object({
  autoScan: v.optional(v.boolean(), false),
  /** A click cycles a cell under every rule, and not only in classic 9x9. */
  alwaysCycle: v.optional(v.boolean(), false),
  /** A click selects a cell and leaves its value alone. */
  selectOnly: v.optional(v.boolean(), false),
  /** The keypad picks a digit, and clicks place it. */
  digitFirst: v.optional(v.boolean(), false),
  /** Where notes are written in a cell. `grid` and `centre` are two ways to draw the same notes. */
  noteStyle: v.optional(v.picklist(['grid', 'centre', 'corner']), 'grid'),
  theme: v.optional(v.picklist(['system', 'light', 'dark']), 'system'),
  lightGivens: v.optional(v.boolean(), false),
  /** A digit that is not the solution's is marked, even if it clashes with nothing. */
  showMistakes: v.optional(v.boolean(), false),
  showTimer: v.optional(v.boolean(), true),
  /** AutoScan in Mastermind. */
  codeScan: v.optional(v.boolean(), false),
  colouredPegs: v.optional(v.boolean(), true),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const { current: settings, change: changeSettings } = kept('settings', settingsSchema);
