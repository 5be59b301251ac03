import { symbolOf } from '@deduce/core/sudoku';
import { defineCommand } from '../../frame/command.ts';
import type { Outcome } from '../report/outcome.ts';
import { inputOptions, INPUTS, report } from '../report/options.ts';

export const scan = defineCommand({
  name: 'scan',
  summary: 'AutoScan: show the candidates of every blank cell',
  examples: [['position.txt', 'Draw the candidates, and give the score']],
  operands: () => INPUTS,
  options: inputOptions,
  async run(options) {
    const { writerOf } = await import('../report/writer.ts');
    const writer = writerOf('pencilmarks');
    const fields = (outcome: Outcome): { candidates: string[]; invalid: string[]; blank: number } => {
      const { struck } = outcome.position;
      const { cells, cellName, digitsOf } = outcome.geometry;
      const found = outcome.scan;
      return {
        candidates: cells.map((cell) =>
          digitsOf(found.candidates[cell] & ~struck[cell])
            .map(symbolOf)
            .join(''),
        ),
        invalid: cells.filter((cell) => found.invalid[cell] === 1).map(cellName),
        blank: found.blankCount,
      };
    };
    return report(options, {
      questions: { position: true, scan: true },
      frame: writer.layout.frame,
      fields,
      plain(outcome) {
        const { blank, invalid } = fields(outcome);
        return `${writer.position(outcome.position)}${blank} blank, ${invalid.length} invalid${invalid.length > 0 ? `: ${invalid.join(' ')}` : ''}\n`;
      },
    });
  },
});
