import type { Rating } from '@deduce/coach';
import { defineCommand } from '../../frame/command.ts';
import { decimalOption, switchOption } from '../../frame/options.ts';
import { inputOptions, INPUTS, report } from '../report/options.ts';

function figure(rating: number | null): string {
  return rating?.toFixed(1) ?? 'unrated';
}

function inWords({ rating, level, hardest, isBeyond }: Rating): string {
  if (isBeyond === true) return `unrated ${level} beyond-the-coach`;
  return `${figure(rating)} ${level} ${hardest ?? (rating === null ? 'above-the-limit' : 'none')}`;
}

function asSerate({ rating, pearl, diamond }: Rating): string {
  return `ED=${[rating, pearl, diamond].map(figure).join('/')}`;
}

export const rate = defineCommand({
  name: 'rate',
  summary: 'Rate each puzzle on the Sudoku Explainer scale',
  examples: [
    ['puzzles.txt | sort -k2 -n', 'List the puzzles, easiest first'],
    ['puzzles.txt --up-to 4.9', 'Enough to tell every level, and quick'],
  ],
  notes: ['--up-to 9.4 leaves out only the slowest chains.'],
  operands: () => INPUTS,
  options: async () => ({
    ...(await inputOptions()),
    serate: switchOption('Print PUZZLE ED=rating/pearl/diamond, as serate and skfr do'),
    upTo: decimalOption('Stop at a step above this rating, and leave the puzzle unrated'),
  }),
  run: (options) =>
    report(options, {
      questions: { solve: true, coach: 'rate', ceiling: options.upTo },
      needsUnique: true,
      isOneLine: true,
      fields: ({ detail }) => ({ ...detail.rating }),
      plain: (outcome) =>
        `${outcome.setup()} ${(options.serate === true ? asSerate : inWords)(outcome.detail.rating!)}\n`,
    }),
});
