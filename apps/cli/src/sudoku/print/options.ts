import {
  choiceOption,
  required,
  switchOption,
  textOption,
  type Values,
  wholeNumberOption,
  withDefault,
} from '../../frame/options.ts';
import type { InputOptions } from '../input/options.ts';

export const PRINT_OPTIONS = {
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

export type PrintOptions = Values<typeof PRINT_OPTIONS> & InputOptions;

export const DRAW_OPTIONS = {
  output: required(textOption('The folder for the pictures; it is made if need be')),
  format: withDefault(choiceOption('The kind of picture', ['svg', 'png']), 'svg'),
  solutions: switchOption('Add a picture of each solution'),
  pixels: wholeNumberOption('The width; by default 4 inches, which is 1200 pixels of a PNG', 64, 10_000),
};

export type DrawOptions = Values<typeof DRAW_OPTIONS> & InputOptions;
