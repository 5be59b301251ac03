import { defineCommand } from '../../frame/command.ts';
import { inputOptions, INPUTS } from '../report/options.ts';
import { PRINT_OPTIONS } from './options.ts';

export const printBooklet = defineCommand({
  name: 'print',
  summary: 'Make a PDF: sheets of puzzles, or a book',
  examples: [
    ['book.txt --output book.pdf --solutions', 'Four puzzles a page, with the solutions at the back'],
    ['book.txt --output book.pdf --solutions --title Sudoku --paper 6x9 --sections level', 'A book for a printer'],
  ],
  operands: () => INPUTS,
  options: async () => ({ ...PRINT_OPTIONS, ...(await inputOptions()) }),
  run: async (options) => (await import('./booklet.ts')).writeBooklet(options),
});
