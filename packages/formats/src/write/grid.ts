import { makeGrid } from '@deduce/core/sudoku';
import { drawBands, type Format, PLAIN } from './format.ts';

const RULE = '+-------+-------+-------+';

function row(groups: string[][]): string {
  return `| ${groups.map((group) => group.join(' ')).join(' | ')} |`;
}

export const grid: Format = {
  ...PLAIN,
  description: 'A framed grid',
  separator: '\n',
  record: ({ givens }) => `${RULE}\n${drawBands(makeGrid(givens).split(''), row, RULE)}${RULE}\n`,
};
