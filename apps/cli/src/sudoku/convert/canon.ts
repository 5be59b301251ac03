import { makeGrid, variantName } from '@deduce/core/sudoku';
import { defineCommand } from '../../frame/command.ts';
import { inputOptions, INPUTS, report } from '../report/options.ts';

export const canon = defineCommand({
  name: 'canon',
  summary: 'Print one form for all puzzles that are the same up to symmetry and relabelling',
  examples: [['puzzles.txt | sort -u', 'List the distinct puzzles']],
  operands: () => INPUTS,
  options: inputOptions,
  run: (options) =>
    report(options, {
      questions: { canon: true },
      isOneLine: true,
      problems: ({ variant, isClassic }) =>
        !isClassic
          ? [
              {
                word: 'unsupported',
                message: `canon takes only classic puzzles, and this one is ${variantName(variant)}`,
              },
            ]
          : [],
      fields: ({ canon: form }) => ({ canon: form && makeGrid(form) }),
      plain: (outcome) => `${makeGrid(outcome.canon!)}\n`,
    }),
});
