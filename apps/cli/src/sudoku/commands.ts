import type { Group } from '../frame/command.ts';
import { canon } from './convert/canon.ts';
import { convert } from './convert/convert.ts';
import { count } from './check/count.ts';
import { draw } from './print/draw.ts';
import { explain } from './solve/explain.ts';
import { generate } from './make/generate.ts';
import { hint } from './solve/hint.ts';
import { minimize } from './make/minimize.ts';
import { printBooklet } from './print/print.ts';
import { rate } from './check/rate.ts';
import { recognize } from './photo/recognize.ts';
import { rules } from './make/rules.ts';
import { scan } from './solve/scan.ts';
import { solve } from './solve/solve.ts';
import { validate } from './check/validate.ts';

export const sudoku: Group = {
  name: 'sudoku',
  summary: 'Validate, solve, rate, convert, generate and print Sudoku puzzles',
  examples: [['generate --count 9 | deduce sudoku rate', 'Make puzzles and rate them']],
  commands: [
    validate,
    solve,
    count,
    scan,
    convert,
    canon,
    rate,
    hint,
    explain,
    minimize,
    rules,
    generate,
    printBooklet,
    draw,
    recognize,
  ],
};
