import { capitalised } from '@deduce/core';
import type { Puzzle } from '../puzzle.ts';
import { wordingOf } from '../words.ts';

/** Puzzles that start on a new page, under a name. A book without sections has one, with no name. */
export interface Section {
  name?: string;
  puzzles: readonly Puzzle[];
}

/** A name for a section of puzzles like this one: `Classic`, `6×6`, `Jigsaw, killer`. */
export function kindOf({ variant }: Puzzle): string {
  return capitalised(wordingOf(variant).kind) || 'Classic';
}
