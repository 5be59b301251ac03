import { type Grid, sightOf } from '@deduce/core/sudoku';
import type { Drawing } from './drawing.ts';
import { drawGrid } from './grid.ts';
import { planOf } from './plan.ts';
import type { Puzzle } from './puzzle.ts';
import { Pen } from './type/pen.ts';
import type { Typeface } from './type/typeface.ts';
import { unseenRulesOf } from './words.ts';

/** Four inches. */
const WIDTH = 288;
const BORDER = 3;
const NOTE_SIZE = 10;

/** One puzzle, with the digits of `grid`. It is square, unless a rule that has no mark must be stated below it. */
export function pictureOf(puzzle: Puzzle, typeface: Typeface, digits: Grid = puzzle.givens): Drawing {
  const { variant, givens, grid } = sightOf({ ...puzzle, grid: digits });
  const side = WIDTH - 2 * BORDER;
  const pen = new Pen(typeface.regular, NOTE_SIZE);
  const lines = pen.wrap(unseenRulesOf(variant).join(' '), side);
  return {
    width: WIDTH,
    height: WIDTH + (lines.length === 0 ? 0 : lines.length * pen.leading + BORDER),
    marks: [
      ...drawGrid({ plan: planOf(variant), givens, grid }, [BORDER, BORDER], side, typeface),
      ...pen.writeLines(lines, BORDER, WIDTH + pen.size),
    ],
  };
}
