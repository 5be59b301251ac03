import type { Position } from '@deduce/core/sudoku';
import { csv } from './csv.ts';
import type { Format, WriteOptions } from './format.ts';
import { grid } from './grid.ts';
import { line } from './line.ts';
import { link } from './link.ts';
import { opensudoku } from './opensudoku.ts';
import { pencilmarks } from './pencilmarks.ts';
import { sdk } from './sdk.ts';
import { sdm } from './sdm.ts';
import { ss } from './ss.ts';

/** Every format that can be written, by name. */
export const FORMATS = { line, grid, sdk, sdm, ss, csv, pencilmarks, opensudoku, link } as const;

/** The name of a format that can be written. */
export type FormatName = keyof typeof FORMATS;

/** The whole text of a file that holds these puzzles. To stream one, use the parts of its `Format`. */
export function writePuzzles(positions: readonly Position[], name: FormatName, options: WriteOptions = {}): string {
  const format: Format = FORMATS[name];
  const records = positions.map((position) => format.record(position, options));
  return format.header + records.join(format.separator) + format.footer;
}

/** What a format would leave out of a position, as phrases for a warning. Empty when nothing is lost. */
export function losses(position: Position, name: FormatName): string[] {
  if (FORMATS[name].keepsProgress) return [];
  const lost: string[] = [];
  if (position.grid.some((digit, cell) => digit !== position.givens[cell])) lost.push('placed digits');
  if (position.struck.some((digits) => digits !== 0)) lost.push('struck candidates');
  return lost;
}
