import { geometryOf } from './geometry.ts';
import { clueCount } from './grid.ts';
import { positionOf } from './position.ts';
import type { PuzzleLike } from './puzzle.ts';

/** How far a position is from a win. */
export interface Score {
  blank: number;
  invalid: number;
}

/** The score counts the blank cells and the invalid ones. */
export function score(puzzle: PuzzleLike): Score {
  const { variant, grid } = positionOf(puzzle);
  return { blank: grid.length - clueCount(grid), invalid: geometryOf(variant).invalidCells(grid).length };
}
