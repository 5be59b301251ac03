import { extrasOf, type Grid, isClassic, type Position, type Puzzle, ruleWords } from '@deduce/core/sudoku';

/** Settings for the formats that need them. */
export interface WriteOptions {
  /** The address of the web app, for `link`. Without it, a link starts at its `#`. */
  baseUrl?: string;
  /** Gives a puzzle's only solution, if it has just one, for a link that carries it. This package solves nothing. */
  solve?: (puzzle: Puzzle) => Grid | undefined;
}

/** A way to write puzzles. A file is the header, the records with the separator between them, and the footer. */
export interface Format {
  /** What the format is, for a menu or a help text. */
  readonly description: string;
  /** The usual ending of a file's name, without the dot. */
  readonly extension: string;
  /** Whether placed digits and struck candidates are written too. */
  readonly keepsProgress: boolean;
  /** Whether the title, the author and the prose are. */
  readonly keepsAbout: boolean;
  /** Whether it carries the solution, by which another site judges the win. */
  readonly keepsSolution: boolean;
  readonly header: string;
  readonly separator: string;
  readonly footer: string;
  /** Why it cannot hold a puzzle, if it cannot: `holds only classic 9x9 puzzles, and this one is 6x6`. */
  refusal(position: Position): string | undefined;
  /** One puzzle that it does not refuse, as whole lines. */
  record(position: Position, options?: WriteOptions): string;
}

function unlessClassic({ variant }: Pick<Position, 'variant'>): string | undefined {
  if (isClassic(variant)) return undefined;
  const words = [...(variant.size === 9 ? [] : [`${variant.size}x${variant.size}`]), ...ruleWords(variant)];
  return `holds only classic 9x9 puzzles, and this one is ${words.join(', ')}`;
}

/** The defaults of a format: bare records that hold the givens of a classic puzzle alone. */
export const PLAIN = {
  extension: 'txt',
  keepsProgress: false,
  header: '',
  separator: '',
  footer: '',
  keepsAbout: false,
  keepsSolution: false,
  refusal: unlessClassic,
} as const;

/** The defaults of a format that writes a setup, and so holds any puzzle. */
export const WHOLE = { ...PLAIN, keepsAbout: true, refusal: (): undefined => undefined } as const;

/** The defaults of a link to a site where setters' puzzles are played. */
export const SETTERS_LINK = { ...WHOLE, keepsSolution: true } as const;

/**
 * A puzzle's only solution, or else the one that its setter states. Where some rules were not read, ours is never
 * given: a reader would take it for the setter's word that they change nothing.
 */
export function solutionOf({ variant, givens }: Puzzle, { solve }: WriteOptions = {}): Grid | undefined {
  const extras = extrasOf(variant);
  const isWhole = (variant.about?.unread ?? variant.about?.lacks) === undefined;
  return (isWhole ? solve?.({ variant, givens }) : undefined) ?? (extras.ok ? extras.value.solution : undefined);
}
