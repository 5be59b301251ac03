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
  notes: [
    'The families are scan, solve, count, sparse, generate, rate, hint, deal, variants, mastermind and worker; with files, solve, scan, count, sparse and rate. A file of fewer than 8,192 puzzles to solve is repeated as random isomorphs. scan samples at most 8,192 boards, count stops at ten million solutions a puzzle, and rate leaves out puzzles that are not unique.',
    'A peer does one item for each line of its input. Without --only it joins solve alone. For solve, count and rate a line is a puzzle of 81 characters, with . for a blank; any solutions (81 digits) or counts that it prints are checked. For generate, mastermind/optimal and mastermind/minimax, a line asks for the job once. For scan it must print nine characters for each cell, with . or 0 for a digit that a peer of the cell holds: .23.56... has the candidates 2, 3, 5 and 6. A peer that fails or is wrong gets no time, and the exit code is 1.',
    'A change is corrected by a fixed job that is timed between samples. Its range is a 99% interval, widened by 5%; --effort narrows it. If no row can be compared, the exit code is 2.',
    '--json prints version, date, platform, cpu, runtime, the results in seconds an item, and any comparisons.',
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
