import { makeDigits } from '../cells.ts';
import { type Format, PLAIN } from './format.ts';

export const sdm: Format = {
  ...PLAIN,
  description: 'SudoCue collection: one line of 81 digits',
  extension: 'sdm',
  record: ({ givens }) => `${makeDigits(givens)}\n`,
};
