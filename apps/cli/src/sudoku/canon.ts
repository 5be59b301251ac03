import { makeGrid } from '@deduce/core/sudoku';
import { defineCommand } from '../frame/command.ts';
import { INPUT_OPTIONS, INPUTS, report } from './options.ts';

export const canon = defineCommand({
  name: 'canon',
  summary: 'Print one form for all puzzles that are the same up to symmetry and relabelling',
  examples: [['puzzles.txt | sort -u', 'List the distinct puzzles']],
  operands: () => INPUTS,
  options: () => INPUT_OPTIONS,
  run: (options) =>
    report(options, {
      questions: { canon: true },
      isOneLine: true,
      fields: (outcome) => ({ canon: makeGrid(outcome.canon!) }),
      plain: (outcome) => `${makeGrid(outcome.canon!)}\n`,
    }),
});
