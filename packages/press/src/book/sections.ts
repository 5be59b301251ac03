import { capitalised } from '@deduce/core';
import type { Puzzle } from '../puzzle.ts';
import { wordingOf } from '../words.ts';

/** Puzzles that start on a new page, under a name. A book without sections has one, with no name. */
export interface Section {
  name?: string;
  puzzles: readonly Puzzle[];
}

/** Sections that share an opening page. Each is listed below it in the contents. */
export interface Part {
  name?: string;
  sections: readonly Section[];
}

/** A name for a section of puzzles like this one: `Classic`, `6×6`, `Jigsaw, killer`. */
export function kindName({ variant }: Puzzle): string {
  return capitalised(wordingOf(variant).kind) || 'Classic';
}

/** Groups puzzles into sections, in the order that each first appears. `keyOf` tells apart sections of one name. */
export function sectionsOf<Each extends Puzzle>(
  puzzles: readonly Each[],
  nameOf: (puzzle: Each) => string | undefined,
  keyOf: (puzzle: Each) => unknown = nameOf,
): { name?: string; puzzles: Each[] }[] {
  const sections = new Map<unknown, { name?: string; puzzles: Each[] }>();
  for (const puzzle of puzzles) {
    const key = keyOf(puzzle);
    if (sections.get(key)?.puzzles.push(puzzle) === undefined)
      sections.set(key, { name: nameOf(puzzle), puzzles: [puzzle] });
  }
  return [...sections.values()];
}

/** The parts and sections that have puzzles, with a number for each of those. A section alone becomes a part. */
export function numbered(all: readonly (Section | Part)[]): Part[] {
  let last = 0;
  return all
    .map((each) => ({
      name: each.name,
      sections: ('sections' in each ? each.sections : [{ name: undefined, puzzles: each.puzzles }])
        .filter(({ puzzles }) => puzzles.length > 0)
        .map(({ name, puzzles }) => ({
          name,
          puzzles: puzzles.map((puzzle) => ({ ...puzzle, number: (last = puzzle.number ?? last + 1) })),
        })),
    }))
    .filter(({ sections }) => sections.length > 0);
}

export function puzzlesOf({ sections }: Part): Puzzle[] {
  return sections.flatMap(({ puzzles }) => puzzles);
}
