import { makeSetup } from '@deduce/core/sudoku';
import { type Format, WHOLE } from './format.ts';

export const line: Format = {
  ...WHOLE,
  description: 'One line',
  record: (position) => `${makeSetup(position)}\n`,
};
