import { cellName, CELLS, digitsOf } from '@deduce/core/sudoku';
import { defineCommand } from '../frame/command.ts';
import type { Outcome } from './outcome.ts';
import { INPUT_OPTIONS, INPUTS, report } from './options.ts';

export const scan = defineCommand({
  name: 'scan',
  summary: 'AutoScan: show the candidates of every blank cell',
  examples: [['position.txt', 'Draw the candidates, and give the score']],
  operands: () => INPUTS,
  options: () => INPUT_OPTIONS,
  async run(options) {
    const [{ api }, { writerOf }] = await Promise.all([import('@deduce/worker'), import('./writer.ts')]);
    const writer = writerOf('pencilmarks');
    const fields = (outcome: Outcome): { candidates: string[]; invalid: string[]; blank: number } => {
      const { grid, struck } = outcome.position;
      const found = api.scan(grid, struck);
      return {
        candidates: CELLS.map((cell) => digitsOf(found.candidates[cell]).join('')),
        invalid: CELLS.filter((cell) => found.invalid[cell] === 1).map(cellName),
        blank: found.blankCount,
      };
    };
    return report(options, {
      questions: { position: true },
      frame: writer.frame,
      fields,
      plain(outcome) {
        const { blank, invalid } = fields(outcome);
        return `${writer.position(outcome.position)}${blank} blank, ${invalid.length} invalid${invalid.length > 0 ? `: ${invalid.join(' ')}` : ''}\n`;
      },
    });
  },
});
