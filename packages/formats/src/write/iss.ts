import { issRefusal, makeIss } from '../iss/make.ts';
import { type Format, PLAIN } from './format.ts';

export const iss: Format = {
  ...PLAIN,
  description: 'The notation of Interactive Sudoku Solver',
  refusal: issRefusal,
  record: (position) => `${makeIss(position)}\n`,
};
