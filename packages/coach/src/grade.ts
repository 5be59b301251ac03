import { BLANK, type Geometry, type Grid } from '@deduce/core/sudoku';
import type { Board } from './board.ts';
import { makeLayout } from './layout.ts';
import { type Level, LEVELS } from './level.ts';
import { everyStep, type Search } from './technique.ts';
import { VariantBoard } from './variant-board.ts';
import { VARIANT_FLIGHTS } from './variant-ladder.ts';

/** How far the coach gets with a puzzle. */
export interface Grade {
  /** The level of the hardest step that it took. */
  level: Level;
  /** The grid that it came to. With no blank, it is the only solution, provided that there is one. */
  reached: Grid;
}

/** Takes every step that a search finds, and says whether there was one. */
function takeAll(board: Board, search: Search): boolean {
  const steps = everyStep(search, board);
  for (const { place, remove } of steps) {
    for (const { cell, digit } of remove) board.remove(cell, digit);
    for (const { cell, digit } of place) if (board.grid[cell] === BLANK) board.place(cell, digit);
  }
  return steps.length > 0;
}

let board: VariantBoard | undefined;

/**
 * Solves a puzzle as `explain` does for a variant, with no technique above `ceiling`, for a generator. It takes many
 * steps at once, and keeps its set-up for the next call. The puzzle may have several solutions.
 */
export function gradeIn(geometry: Geometry, puzzle: Grid, ceiling: Level): Grade {
  if (board?.layout.geometry !== geometry) board = new VariantBoard(makeLayout(geometry));
  const loaded = board.load(puzzle);
  const levels = LEVELS.slice(0, LEVELS.indexOf(ceiling) + 1);
  let hardest = 0;
  while (loaded.blankCount > 0) {
    const used = levels.findIndex((level) => VARIANT_FLIGHTS[level].some((search) => takeAll(loaded, search)));
    if (used < 0) break;
    hardest = Math.max(hardest, used);
  }
  return { level: LEVELS[hardest], reached: loaded.grid.slice() };
}
