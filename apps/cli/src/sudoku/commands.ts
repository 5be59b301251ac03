import type { Group } from '../frame/command.ts';

export const sudoku: Group = {
  name: 'sudoku',
  summary: 'Validate, solve, rate, convert, generate and print Sudoku puzzles',
  commands: [],
};
