import { defineCommand } from '../../frame/command.ts';
import { JSON_OPTION, listOption } from '../../frame/options.ts';

export const recognize = defineCommand({
  name: 'recognize',
  summary: 'Read a printed 9x9 puzzle from each photo or screenshot',
  examples: [
    ['paper.jpg | deduce sudoku hint', 'From a photo to a hint'],
    ['scans/*.png --json', 'With the cells to check; exit 1 if there are any, or a picture has no grid'],
  ],
  operands: () => ({
    pictures: listOption(
      'JPEG or PNG files of up to 52 megapixels and 100 MB, folders of them, or - for standard input',
    ),
  }),
  options: () => ({ json: JSON_OPTION }),
  run: async ({ pictures, json }) => (await import('./readings.ts')).printReadings(pictures, json === true),
});
