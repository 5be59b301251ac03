import { defineCommand } from '../frame/command.ts';
import {
  decimalOption,
  JSON_OPTION,
  listOption,
  textOption,
  wholeNumberOption,
  withDefault,
} from '../frame/options.ts';

export const bench = defineCommand({
  name: 'bench',
  summary: 'Measure the engine, on built-in workloads or on files',
  examples: [
    ['', 'About ten seconds'],
    ["hard.txt --peer 'qqwing=qqwing --solve --one-line'", 'Beside another solver'],
    ['--baseline before.json --max-slowdown 10', 'Compare with an earlier --json'],
    ['--only solve --against ../deduce', 'Compare with another build'],
  ],
  operands: () => ({ files: listOption('Puzzles to time instead of the built-in ones') }),
  options: () => ({
    peer: listOption('NAME=COMMAND: a program that reads puzzles on standard input'),
    only: textOption('One workload or family, such as scan, solve, count or rate; peers then join that'),
    effort: withDefault(wholeNumberOption('Make each sample this many times longer', 1, 1000), 1),
    samples: wholeNumberOption('Samples of each row; by default 5, or 20 with --json or --baseline', 1, 1000),
    baseline: textOption('Compare with this file, from an earlier --json'),
    against: textOption('Compare with the build or install of Deduce at this path'),
    'max-slowdown': decimalOption('Exit 1 if something is slower by more than this percentage, beyond the noise'),
    json: JSON_OPTION,
  }),
  run: async (options) => (await import('./run.ts')).runBench(options),
});
