import { defineCommand } from '../../frame/command.ts';
import {
  choiceOption,
  required,
  switchOption,
  textOption,
  type Values,
  wholeNumberOption,
  withDefault,
} from '../../frame/options.ts';
import { inputOptions, INPUTS } from '../report/options.ts';
import type { InputOptions } from '../input/options.ts';

const OPTIONS = {
  output: required(textOption('The PDF file to write; "-" for standard output')),
  paper: withDefault(textOption('a4, a5, letter, or a size such as 6x9 (inches) or 148x210mm'), 'a4'),
  perPage: wholeNumberOption('Puzzles on a page; by default as many as leave room to write, up to 4', 1, 12),
  solutions: switchOption('Add the solutions at the back'),
  solutionsPerPage: wholeNumberOption('Solutions on a page; by default as many as can be read, up to 12', 1, 36),
  title: textOption('Make a book, with a title page, contents and rules'),
  subtitle: textOption('For the title page'),
  author: textOption('For the title page'),
  imprint: textOption('Lines for the back of the title page, such as the copyright and the ISBN'),
  sections: choiceOption('Start a section for each level, input file or kind of puzzle', ['level', 'file', 'kind']),
  startNumber: withDefault(wholeNumberOption('The number of the first puzzle', 1, 1e9), 1),
  gutter: textOption('Added to the margin at the spine, in inches or mm; 0.25 in a book'),
  largePrint: switchOption('Large type and grids, for the solutions too'),
  ratings: withDefault(switchOption('Show each level and rating; --no-ratings hides them'), true),
  labels: switchOption('Show the name that the input gives each puzzle'),
  font: textOption('A .ttf or .otf file for the words; needed beyond Latin, Greek and Cyrillic'),
};

export type PrintOptions = Values<typeof OPTIONS> & InputOptions;

export const printBooklet = defineCommand({
  name: 'print',
  summary: 'Make a PDF: sheets of puzzles, or a book',
  examples: [
    ['book.txt --output book.pdf --solutions', 'Four puzzles a page, with the solutions at the back'],
    ['book.txt --output book.pdf --solutions --title Sudoku --paper 6x9 --sections level', 'A book for a printer'],
  ],
  operands: () => INPUTS,
  options: async () => ({ ...OPTIONS, ...(await inputOptions()) }),
  run: async (options) => (await import('./booklet.ts')).writeBooklet(options),
});
