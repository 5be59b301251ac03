import { makeSetup } from '@deduce/core/sudoku';
import { type Format, WHOLE } from './format.ts';

/** A grid that a spreadsheet would take for a number, and round, gets a hyphen between its rows. */
export function csvGrid(cells: string): string {
  if (!/^\d*[.E]?\d*$/.test(cells)) return cells;
  return cells.match(new RegExp(`.{${Math.sqrt(cells.length)}}`, 'g'))!.join('-');
}

/** What a spreadsheet would run as a formula, or turn into another number, a date or a truth value. */
const NOT_TEXT = /^[=+@'-]|^(?:true|false)$|^(?!(?:0|[1-9]\d{0,10})$)[\d$(.][\d .,:/%e+)-]*$/i;

/** Words as a field. An apostrophe before them keeps them text in a spreadsheet, and the reader drops it. */
export function csvText(text: string): string {
  const safe = NOT_TEXT.test(text) ? `'${text}` : text;
  return /^#|[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** Blanks are dots, so that a spreadsheet takes the column for text. */
export const csv: Format = {
  ...WHOLE,
  description: 'CSV with a puzzle column',
  extension: 'csv',
  header: 'puzzle\n',
  record: (position) => `${csvGrid(makeSetup(position))}\n`,
};
