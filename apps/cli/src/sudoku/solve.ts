import { makeGrid } from '@deduce/core/sudoku';
import { defineCommand } from '../frame/command.ts';
import { isTerminal, STDOUT } from '../frame/terminal.ts';
import { formatOption, report, withInputs } from './options.ts';

export const solve = defineCommand({
  usage: 'solve [inputs..]',
  summary: 'Print the solution of each puzzle',
  examples: [['puzzles.txt > solutions.txt', 'One line for each puzzle']],
  options: async (parser) =>
    withInputs(parser).option('format', await formatOption('By default line, or grid on a terminal')),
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
