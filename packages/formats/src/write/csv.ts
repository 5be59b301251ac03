import { makeSetup } from '@deduce/core/sudoku';
import { type Format, WHOLE } from './format.ts';

/** Blanks are dots, so that a spreadsheet takes the column for text and does not round it as a number. */
export const csv: Format = {
  ...WHOLE,
  description: 'CSV with a puzzle column',
  extension: 'csv',
  header: 'puzzle\n',
  record: (position) => `${makeSetup(position)}\n`,
};
