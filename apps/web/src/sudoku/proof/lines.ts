import type { Description, Statement, Step } from '@deduce/coach';

/** What one press of Next shows: a statement of a proof, or words before or after it. */
export interface Line extends Statement, Partial<Pick<Step, 'place' | 'remove'>> {
  /** It leads up to the proof, and goes once that starts. */
  isPreface?: boolean;
  /** The whole chain in Eureka notation. */
  notation?: string;
}

export function lineOf(text: string, parts: Partial<Line> = {}): Line {
  return { kind: 'fact', text, houses: [], cells: [], marks: [], claims: [], sets: [], links: [], inner: [], ...parts };
}

/** A step's statements, and then its move. */
export function proofOf({ houses, place, remove }: Step, { statements, move, notation }: Description): Line[] {
  const cells = [...place, ...remove].map(({ cell }) => cell);
  return [...statements, lineOf(move, { houses: place.length > 0 ? houses : [], cells, place, remove, notation })];
}

/** The letters that some lines give to sets, by beginning "Set A is", under each set's cells joined with commas. */
export function lettersOf(lines: readonly Line[]): Map<string, string | undefined> {
  const naming = lines.filter(({ text, sets }) => /^Set [A-Z] /.test(text) && sets.length === 1);
  return new Map(naming.map(({ text, sets }) => [sets[0].join(), text.split(' ')[1]]));
}
