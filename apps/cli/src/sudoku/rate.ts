import { makeGrid } from '@deduce/core/sudoku';
import { defineCommand } from '../frame/command.ts';
import { report, withInputs } from './options.ts';

export const rate = defineCommand({
  usage: 'rate [inputs..]',
  summary: 'Rate each puzzle on the Sudoku Explainer scale',
  examples: [['puzzles.txt | sort -k2 -n', 'List the puzzles, easiest first']],
  options: withInputs,
  run: (options) =>
    report(options, {
      questions: { solve: true, coach: 'rate' },
      needsUnique: true,
      isOneLine: true,
      fields: ({ detail }) => ({ ...detail.rating }),
      plain({ givens, detail }) {
        const { rating, level, hardest } = detail.rating!;
        return `${makeGrid(givens)} ${rating?.toFixed(1) ?? 'unrated'} ${level} ${hardest ?? (rating === null ? 'beyond-our-techniques' : 'none')}\n`;
      },
    }),
});
