import { makeGrid } from '@deduce/core/sudoku';
import { defineCommand } from '../frame/command.ts';
import { isTerminal, STDOUT } from '../frame/terminal.ts';
import { formatOption, INPUT_OPTIONS, INPUTS, report } from './options.ts';

export const solve = defineCommand({
  name: 'solve',
  summary: 'Print the solution of each puzzle',
  examples: [['puzzles.txt > solutions.txt', 'One line for each puzzle']],
  operands: () => INPUTS,
  options: async () => ({ ...INPUT_OPTIONS, format: await formatOption('By default line, or grid on a terminal') }),
  async run(options) {
    const { writerOf } = await import('./writer.ts');
    const writer = writerOf(options.format ?? (isTerminal(STDOUT) ? 'grid' : 'line'));
    return report(options, {
      ...writer,
      questions: { solve: true, solutions: true },
      needsUnique: true,
      fields: ({ solution }) => ({ solution: solution && makeGrid(solution) }),
      plain: ({ solution }) => writer.grid(solution!),
    });
  },
});
