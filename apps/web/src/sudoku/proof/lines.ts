import type { Description, Statement, Step } from '@deduce/coach';

/** What one press of Next shows: a statement of a proof, or words before or after it. */
export interface Line extends Statement, Partial<Pick<Step, 'place' | 'remove'>> {
  /** It leads up to the proof, and goes once that starts. */
  isPreface?: boolean;
  /** It says why the board lacks some candidates. Its drawing goes with it, since the proof may be elsewhere. */
  isPremise?: boolean;
  /** The move in words, where it shares a line with its reason. */
  move?: string;
  /** The whole chain in Eureka notation. */
  notation?: string;
}

export function lineOf(text: string, parts: Partial<Line> = {}): Line {
  return { kind: 'fact', text, houses: [], cells: [], marks: [], claims: [], sets: [], links: [], inner: [], ...parts };
}

/** A line before a proof. It lights just the cells and houses that the step's `look` names. */
export function prefaceOf({ look, focus }: Description, text: string = look): Line {
  return lineOf(text, { ...focus, isPreface: true });
}

/** A step's statements, and then its move. */
export function proofOf(
  { houses, place, remove, premises = [] }: Step,
  { statements, move, notation }: Description,
): Line[] {
  const cells = [...place, ...remove].map(({ cell }) => cell);
  const lines = statements.map((each, at): Line => (at < premises.length ? { ...each, isPremise: true } : each));
  return [...lines, lineOf(move, { houses: place.length > 0 ? houses : [], cells, place, remove, notation })];
}

/** The end of a proof as one line, so that the reason stays in view with the move. */
export function joined(reasons: Line[], { text: move, cells, place, remove, notation }: Line): Line {
  const all = <Part>(partsOf: (line: Line) => Part[]): Part[] => reasons.flatMap(partsOf);
  return {
    ...reasons[reasons.length - 1],
    text: reasons.map(({ text }) => text).join(' '),
    houses: all(({ houses }) => houses),
    cells: [...all((line) => line.cells), ...cells],
    sets: all(({ sets }) => sets),
    move,
    place,
    remove,
    notation,
  };
}

/** The letters that some lines give to sets, under each set's cells joined with commas. */
export function lettersOf(lines: readonly Line[]): Map<string, string> {
  return new Map(lines.flatMap(({ letter, sets }) => (letter === undefined ? [] : [[sets[0].join(), letter]])));
}

/** A single drawing with more arrows than this could not be followed. */
const MOST_LINKS = 24;

/** A whole step in one line. Several branches contradict each other, so of those it has only where they start. */
export function glanceOf({ houses, cells, place, remove, premises }: Step, words: Description): Line {
  const statements = words.statements.slice(premises?.length);
  const starts = statements.filter(({ kind }) => kind === 'supposition');
  const isSimple = starts.length <= 1 && statements.flatMap(({ links }) => links).length <= MOST_LINKS;
  const drawn = isSimple ? statements : statements.filter(({ kind }) => kind === 'fact');
  const marks = [...drawn.flatMap((each) => each.marks), ...starts.flatMap(({ claims }) => claims.slice(0, 1))];
  return lineOf(words.move, {
    houses,
    cells: isSimple ? cells : marks.map(({ cell }) => cell),
    marks,
    claims: drawn.flatMap(({ claims }) => claims),
    sets: drawn.flatMap(({ sets }) => sets),
    links: drawn.flatMap(({ links }) => links),
    blocks: drawn.flatMap(({ blocks }) => blocks ?? []),
    place,
    remove,
  });
}
