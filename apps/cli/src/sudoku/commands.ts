import type { Group } from '../frame/command.ts';
import { canon } from './canon.ts';
import { convert } from './convert.ts';
import { count } from './count.ts';
import { draw } from './draw.ts';
import { explain } from './explain.ts';
import { generate } from './generate.ts';
import { hint } from './hint.ts';
import { minimize } from './minimize.ts';
import { printBooklet } from './print.ts';
import { rate } from './rate.ts';
import { scan } from './scan.ts';
import { solve } from './solve.ts';
import { validate } from './validate.ts';

export const sudoku: Group = {
  name: 'sudoku',
  summary: 'Validate, solve, rate, convert, generate and print Sudoku puzzles',
  examples: [['generate --count 9 | deduce sudoku rate', 'Make puzzles and rate them']],
  commands: [validate, solve, count, scan, convert, canon, rate, hint, explain, minimize, generate, printBooklet, draw],
};
