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
  output: required(textOption('The folder for the pictures; it is made if need be')),
  format: withDefault(choiceOption('The kind of picture', ['svg', 'png']), 'svg'),
  solutions: switchOption('Add a picture of each solution'),
  pixels: wholeNumberOption('The width; by default 4 inches, which is 1200 pixels of a PNG', 64, 10_000),
};

export type DrawOptions = Values<typeof OPTIONS> & InputOptions;

export const draw = defineCommand({
  name: 'draw',
  summary: 'Make a picture of each puzzle',
  examples: [['week.txt --output pictures --solutions', 'pictures/0001.svg, 0001-solution.svg, 0002.svg and so on']],
  operands: () => INPUTS,
  options: async () => ({ ...OPTIONS, ...(await inputOptions()) }),
  run: async (options) => (await import('./pictures.ts')).writePictures(options),
});
