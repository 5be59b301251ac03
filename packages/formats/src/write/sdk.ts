import { makeGrid } from '@deduce/core/sudoku';
import { type Format, PLAIN } from './format.ts';

export const sdk: Format = {
  ...PLAIN,
  description: 'SudoCue and SadMan: nine lines of nine characters',
  extension: 'sdk',
  separator: '\n',
  record: ({ givens }) => makeGrid(givens).replace(/.{9}/g, '$&\n'),
};
