import { defineCommand } from '../frame/command.ts';
import { JSON_OPTION, listOption, textOption, wholeNumberOption, withDefault } from '../frame/options.ts';

export const bench = defineCommand({
  name: 'bench',
  summary: 'Measure the engine, on built-in workloads or on files',
  examples: [
    ['', 'About ten seconds'],
    ["hard.txt --peer 'qqwing=qqwing --solve --one-line'", 'Beside another solver'],
  ],
  operands: () => ({ files: listOption('Puzzles to solve instead of the built-in ones') }),
  options: () => ({
    peer: listOption('NAME=COMMAND: a program that reads puzzles on standard input'),
    only: textOption('One workload or family, such as solve or rate; peers then join that'),
    effort: withDefault(wholeNumberOption('Make each sample this many times longer', 1, 1000), 1),
    json: JSON_OPTION,
  }),
  run: async (options) => (await import('./run.ts')).runBench(options),
});
