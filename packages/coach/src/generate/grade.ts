import { BLANK, type Geometry, type Grid } from '@deduce/core/sudoku';
import { Board } from '../board/board.ts';
import { SEARCHES_BY_LEVEL } from '../hints/teaching.ts';
import { type Level, LEVELS } from '../rating/level.ts';
import { fillSingles, hiddenInRegions, nakedOrHidden } from '../techniques/singles/fill.ts';
import { everyStep, type Search } from '../techniques/technique.ts';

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

/** Takes steps up to a level for as long as there are any, many at once. Returns the level of the hardest. */
export function advance(board: Board, ceiling: Level): Level {
  const levels = SEARCHES_BY_LEVEL.slice(0, LEVELS.indexOf(ceiling) + 1);
  let hardest = 0;
  while (board.blankCount > 0) {
    // These are the singles that cannot raise the level.
    fillSingles(board, hardest === 0 ? hiddenInRegions : nakedOrHidden);
    if (board.blankCount === 0) break;
    const used = levels.findIndex((searches) => searches.some((search) => takeAll(board, search)));
    if (used < 0) break;
    hardest = Math.max(hardest, used);
  }
  return LEVELS[hardest];
}

let board: Board | undefined;

/**
 * Solves a puzzle as `explain` does for a variant, with no technique above `ceiling`, for a generator. It takes many
 * steps at once, and keeps its set-up for the next call. The puzzle may have several solutions.
 */
export function gradeIn(geometry: Geometry, puzzle: Grid, ceiling: Level): Grade {
  if (board?.geometry !== geometry) board = new Board(geometry);
  return { level: advance(board.load(puzzle), ceiling), reached: board.grid.slice() };
}
