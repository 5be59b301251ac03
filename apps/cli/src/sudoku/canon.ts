import { makeGrid } from '@deduce/core/sudoku';
import { defineCommand } from '../frame/command.ts';
import { report, withInputs } from './options.ts';

export const canon = defineCommand({
  usage: 'canon [inputs..]',
  summary: 'Print one form for all puzzles that are the same up to symmetry and relabelling',
  examples: [['puzzles.txt | sort -u', 'List the distinct puzzles']],
  options: withInputs,
  run: (options) =>
    report(options, {
      questions: { canon: true },
      isOneLine: true,
      fields: (outcome) => ({ canon: makeGrid(outcome.canon!) }),
      plain: (outcome) => `${makeGrid(outcome.canon!)}\n`,
    }),
});
