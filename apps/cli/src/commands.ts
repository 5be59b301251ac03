import { bench } from './bench/command.ts';
import { completion } from './completion.ts';
import type { Group } from './frame/command.ts';
import { mastermind } from './mastermind/commands.ts';
import { sudoku } from './sudoku/commands.ts';
import { web } from './web/command.ts';

/** Every command, in the order that `--help` lists them. */
export const DEDUCE: Group = {
  name: 'deduce',
  summary: 'Sudoku and Mastermind, with an AutoScan that shows what is still possible',
  examples: [
    ['sudoku validate puzzles.txt', 'Check that each puzzle has one solution'],
    ['web', 'Play in the browser'],
  ],
  commands: [sudoku, mastermind, web, bench, completion(() => DEDUCE)],
};
