import { MAX_UNPACKED, pack } from '../setters/packing.ts';
import { makeSudokuPad } from '../sudokupad/make.ts';
import { type Format, SETTERS_LINK, solutionOf } from './format.ts';

export const sudokupad: Format = {
  ...SETTERS_LINK,
  description: 'A link for SudokuPad',
  // The givens take as much room as a solution will.
  refusal: (position) =>
    makeSudokuPad(position, position.givens).length > MAX_UNPACKED
      ? 'holds no more than 1 MB of marks and words'
      : undefined,
  record: (position, options) =>
    `https://sudokupad.app/scl${pack(makeSudokuPad(position, solutionOf(position, options))).replace(/=+$/, '')}\n`,
};
