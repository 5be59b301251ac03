import { makeGrid } from '@deduce/core/sudoku';
import { type Format, PLAIN } from './format.ts';

export const line: Format = {
  ...PLAIN,
  description: 'One line of 81 characters',
  record: ({ givens }) => `${makeGrid(givens)}\n`,
};
