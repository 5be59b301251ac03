import type { Position } from '@deduce/core/sudoku';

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
  readonly header: string;
  readonly separator: string;
  readonly footer: string;
  /** One puzzle, as whole lines. */
  record(position: Position, options?: WriteOptions): string;
}

/** The defaults of a format: bare records that hold the givens alone. */
export const PLAIN = { extension: 'txt', keepsProgress: false, header: '', separator: '', footer: '' } as const;

/** Cuts a list into lists of one size. */
export function groupsOf<T>(size: number, items: readonly T[]): T[][] {
  return Array.from({ length: items.length / size }, (_, index) => items.slice(index * size, (index + 1) * size));
}

/** Draws 81 texts as nine lines. `row` draws one from its three groups of three, and `rule` goes between the bands. */
export function drawBands(cells: readonly string[], row: (groups: string[][]) => string, rule: string): string {
  const rows = groupsOf(9, cells).map((nine) => `${row(groupsOf(3, nine))}\n`);
  return groupsOf(3, rows)
    .map((band) => band.join(''))
    .join(`${rule}\n`);
}
