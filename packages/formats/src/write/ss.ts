import { makeGrid } from '@deduce/core/sudoku';
import { type Format, PLAIN } from './format.ts';
import { drawBands } from './frame.ts';

function row(groups: string[][]): string {
  return groups.map((group) => group.join('')).join('|');
}

export const ss: Format = {
  ...PLAIN,
  description: 'Simple Sudoku',
  extension: 'ss',
  separator: '\n',
  record: ({ givens }) => drawBands(makeGrid(givens).split(''), row, '-----------'),
};
