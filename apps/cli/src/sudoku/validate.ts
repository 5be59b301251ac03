import { clueCount, makeGrid } from '@deduce/core/sudoku';
import { defineCommand } from '../frame/command.ts';
import { UsageError } from '../frame/exit.ts';
import { listOption, switchOption } from '../frame/options.ts';
import { wrongChoice } from '../frame/suggestion.ts';
import { INPUT_OPTIONS, INPUTS, report } from './options.ts';

const CHECKS = ['minimal', 'distinct'];

export const validate = defineCommand({
  name: 'validate',
  summary: 'Check that each puzzle has exactly one solution',
  examples: [
    ['puzzles.txt', 'Name each puzzle that fails'],
    ['puzzles/ --require minimal,distinct', 'Check a book'],
  ],
  operands: () => INPUTS,
  options: () => ({
    ...INPUT_OPTIONS,
    require: listOption('Also require: minimal, distinct, or minimal,distinct'),
    quiet: switchOption('Give only the exit code'),
  }),
  run(options) {
    const checks = options.require.flatMap((list) => list.split(',')).map((check) => check.trim());
    const stranger = checks.find((check) => !CHECKS.includes(check));
    if (stranger !== undefined) throw new UsageError(wrongChoice('--require', stranger, CHECKS));
    const distinct = checks.includes('distinct');
    return report(options, {
      questions: {
        solve: true,
        stated: true,
        solutions: options.json,
        minimal: checks.includes('minimal'),
        canon: distinct,
      },
      needsUnique: true,
      distinct,
      fields: ({ givens, solution }) => ({
        clues: clueCount(givens),
        solution: solution && makeGrid(solution),
      }),
    });
  },
});
