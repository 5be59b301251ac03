import { type Position, positionOf, type PuzzleLike } from '@deduce/core/sudoku';
import { printable } from '../printable.ts';
import { csv } from './csv.ts';
import type { Format, WriteOptions } from './format.ts';
import { fpuzzles, sourceOf } from './fpuzzles.ts';
import { grid } from './grid.ts';
import { iss } from './iss.ts';
import { line } from './line.ts';
import { link } from './link.ts';
import { opensudoku } from './opensudoku.ts';
import { pencilmarks } from './pencilmarks.ts';
import { sdk } from './sdk.ts';
import { sdm } from './sdm.ts';
import { solo } from './solo.ts';
import { ss } from './ss.ts';
import { sudokupad } from './sudokupad.ts';

/** Every format that can be written, by name. */
export const FORMATS = {
  line,
  grid,
  sdk,
  sdm,
  ss,
  csv,
  pencilmarks,
  opensudoku,
  link,
  fpuzzles,
  sudokupad,
  iss,
  solo,
} as const;

/** The name of a format that can be written. */
export type FormatName = keyof typeof FORMATS;

function formatOf(name: FormatName): Format {
  if (Object.hasOwn(FORMATS, name)) return FORMATS[name];
  throw new RangeError(`the format must be one of ${Object.keys(FORMATS).join(', ')}, not ${JSON.stringify(name)}`);
}

/** Why a format cannot hold a puzzle, as a sentence without its stop. `undefined` if it can. */
export function refusalOf(position: Position, name: FormatName): string | undefined {
  const format = formatOf(name);
  const { lacks } = position.variant.about ?? {};
  const reason =
    lacks && !format.keepsAbout ? `has no way to state ${printable(lacks, 200)}` : format.refusal(position);
  return reason && `the format ${name} ${reason}`;
}

/** The whole text of a file that holds these puzzles. Throws if `refusalOf` refuses one. To stream one, use the parts of its `Format`. */
export function writePuzzles(puzzles: readonly PuzzleLike[], name: FormatName, options: WriteOptions = {}): string {
  const format = formatOf(name);
  const records = puzzles.map(positionOf).map((position) => {
    const refusal = refusalOf(position, name);
    if (refusal !== undefined) throw new RangeError(refusal);
    return format.record(position, options);
  });
  return format.header + records.join(format.separator) + format.footer;
}

/** What a format would leave out of a position, as phrases for a warning. Empty when nothing is lost. */
export function losses(position: Position, name: FormatName): string[] {
  const { keepsAbout, keepsProgress } = formatOf(name);
  const { title, author, prose, unread, drawings, fog, solution } = position.variant.about ?? {};
  const texts = Object.entries({ 'the title': title, 'the author': author, 'the rules in words': prose });
  const lost = texts.flatMap(([phrase, text]) => (keepsAbout || text === undefined ? [] : [phrase]));
  const isSourced = name === 'fpuzzles' && sourceOf(position) !== undefined;
  if (unread !== undefined && !isSourced && !(keepsAbout && drawings)) lost.push(`drawn ${unread}`);
  const extras = Object.entries({ 'the fog': fog, 'the stated solution': solution });
  lost.push(...extras.flatMap(([phrase, text]) => (keepsAbout || text === undefined ? [] : [phrase])));
  if (keepsProgress) return lost;
  if (position.grid.some((digit, cell) => digit !== position.givens[cell])) lost.push('placed digits');
  if (position.struck.some((digits) => digits !== 0)) lost.push('struck candidates');
  return lost;
}
