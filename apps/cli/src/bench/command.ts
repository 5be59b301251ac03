import { defineCommand } from '../frame/command.ts';
import { JSON_OPTION, textOption, wholeNumberOption } from '../frame/options.ts';

export const bench = defineCommand({
  usage: 'bench [files..]',
  summary: 'Measure the engine, on built-in workloads or on files',
  examples: [
    ['', 'About ten seconds'],
    ["hard.txt --peer 'qqwing=qqwing --solve --one-line'", 'Beside another solver'],
  ],
  options: (parser) =>
    parser
      .positional('files', { type: 'string', array: true, describe: 'Puzzles to solve instead of the built-in ones' })
      .option('peer', { ...textOption('NAME=COMMAND: a program that reads puzzles on standard input'), array: true })
      .option('only', textOption('One workload or family, such as solve or rate; peers then join that'))
      .option('effort', {
        ...wholeNumberOption('effort', 'Make each sample this many times longer', 1, 1000),
        default: 1,
      })
      .option('json', JSON_OPTION),
  run: async (options) => (await import('./run.ts')).runBench(options),
});
