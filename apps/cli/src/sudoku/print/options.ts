import {
  choiceOption,
  choicesOption,
  type Option,
  required,
  switchOption,
  textOption,
  type Values,
  wholeNumberOption,
  withDefault,
} from '../../frame/options.ts';
import type { InputOptions } from '../input/options.ts';

const SECTION_KEYS = ['level', 'file', 'kind'] as const;
export type SectionKey = (typeof SECTION_KEYS)[number];

/** The outermost comes first. If the option is repeated, the last wins. */
function sectionsOption(): Option<SectionKey[]> {
  const list = choicesOption('Start a section for each of these; kind,level puts levels within kinds', SECTION_KEYS);
  return {
    help: { ...list.help, array: false },
    read: (words, name) => [...new Set(list.read(words.slice(-1), name))],
  };
}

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
  introduction: textOption('A plain text file for your own pages, after the contents; a blank line ends a paragraph'),
  cover: textOption('Also write a cover, with its back and spine, to this PDF file'),
  spine: textOption('For the cover: white (the default) or cream, which are KDP’s papers, or a width in inches or mm'),
  sections: sectionsOption(),
  startNumber: withDefault(wholeNumberOption('The number of the first puzzle', 1, 1e9), 1),
  gutter: textOption('Added to the margin at the spine, in inches or mm; in a book 0.25, and more above 500 pages'),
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
