import type { Command, Group } from './frame/command.ts';

/** Every command, in the order that `--help` lists them. */
export const COMMANDS: readonly (Command | Group)[] = [
  { name: 'sudoku', summary: 'Validate, solve, rate, convert, generate and print Sudoku puzzles', commands: [] },
];
