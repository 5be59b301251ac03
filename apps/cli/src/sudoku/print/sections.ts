import { basename } from 'node:path';
import { LEVELS } from '@deduce/coach';
import { capitalised } from '@deduce/core';
import { kindName, type Puzzle, sectionsOf } from '@deduce/press';
import type { Outcome } from '../report/outcome.ts';
import type { SectionKey } from './options.ts';

/** Where a puzzle goes by one key of `--sections`. */
export interface Place {
  name: string;
  /** Two files may have one name. */
  id: string;
  /** Levels keep their own order, whatever the input's, and other sections follow them. */
  rank: number;
}

/** `2-warm_up.txt.gz` is `Warm up`: a number and a dash at the start only put the files in order. */
function nameOfFile(source: string): string {
  const stem = basename(source).replace(/(?<=.)(?:\.[a-z][a-z\d]*)?(?:\.gz)?$/iu, '');
  const name = stem.replace(/^\d+[-_.] ?(?=\p{L}|\d+x\d)/u, '').replaceAll('_', ' ');
  return source === '-' || source === 'argument' ? 'Puzzles' : capitalised(name.replace(/(?<=\d)x(?=\d)/u, '×'));
}

/** A puzzle with no level goes by its kind, unless that has a section already. */
export function placesOf(puzzle: Puzzle, { source, detail }: Outcome, keys: readonly SectionKey[]): Place[] {
  return keys.map((key) => {
    const level = key === 'level' ? detail.rating?.level : undefined;
    if (level !== undefined) return { name: capitalised(level), id: level, rank: LEVELS.indexOf(level) };
    const rank = LEVELS.length;
    if (key === 'file') return { name: nameOfFile(source), id: source, rank };
    const name = key === 'level' && keys.includes('kind') ? 'Unrated' : kindName(puzzle);
    return { name, id: name, rank };
  });
}

/** The name of a puzzle's section within the outermost. */
export function innerNameOf(places: readonly Place[]): string | undefined {
  return places.length < 2
    ? undefined
    : places
        .slice(1)
        .map(({ name }) => name)
        .join(' · ');
}

/** Groups puzzles by their first place, and each group by the rest. */
export function partsOf<Each extends Puzzle & { places: Place[] }>(
  puzzles: readonly Each[],
): { name?: string; sections: { name?: string; puzzles: Each[] }[] }[] {
  const groupsOf = (some: readonly Each[], depth: number): { name?: string; puzzles: Each[] }[] =>
    sectionsOf(
      some.toSorted((one, other) => (one.places.at(depth)?.rank ?? 0) - (other.places.at(depth)?.rank ?? 0)),
      ({ places }) => places.at(depth)?.name,
      ({ places }) => places.at(depth)?.id,
    );
  const leavesOf = (some: Each[], depth: number): { name?: string; puzzles: Each[] }[] =>
    depth >= some[0].places.length
      ? [{ name: innerNameOf(some[0].places), puzzles: some }]
      : groupsOf(some, depth).flatMap((group) => leavesOf(group.puzzles, depth + 1));
  return groupsOf(puzzles, 0).map((group) => ({ name: group.name, sections: leavesOf(group.puzzles, 1) }));
}
