import { defineCommand } from '../../frame/command.ts';
import { inputOptions, INPUTS } from '../report/options.ts';
import { DRAW_OPTIONS } from './options.ts';

export const draw = defineCommand({
  name: 'draw',
  summary: 'Make a picture of each puzzle',
  examples: [['week.txt --output pictures --solutions', 'pictures/0001.svg, 0001-solution.svg, 0002.svg and so on']],
  operands: () => INPUTS,
  options: async () => ({ ...DRAW_OPTIONS, ...(await inputOptions()) }),
  run: async (options) => (await import('./pictures.ts')).writePictures(options),
});
