import { isClassic, type Position, ruleWords } from '@deduce/core/sudoku';

/** Settings for the formats that need them. */
export interface WriteOptions {
  /** The address of the web app, for `link`. Without it, a link starts at its `#`. */
  baseUrl?: string;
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
  refusal: unlessClassic,
} as const;

/** The defaults of a format that writes a setup, and so holds any puzzle. */
export const WHOLE = { ...PLAIN, keepsAbout: true, refusal: (): undefined => undefined } as const;
