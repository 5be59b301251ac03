import type { Grid } from '@deduce/core/sudoku';
import { bestSolver } from '@deduce/engine/sudoku';
import { Board } from './board.ts';
import { climb } from './ladder.ts';
import { SCALE } from './scale.ts';
import { type Level, levelOf } from './level.ts';
import type { TechniqueId } from './step.ts';

/** How hard a puzzle is. */
export interface Rating {
  /** On the Sudoku Explainer scale; null when the puzzle is beyond the techniques, and 0 when it is already full. */
  rating: number | null;
  level: Level;
  /** The technique of the first step that has that rating. */
  hardest: TechniqueId | null;
}

const board = new Board();

/** The rating of a unique puzzle. It stops, with no rating, at a step above `ceiling`. */
export function rateUpTo(puzzle: Grid, ceiling: number): Rating {
  let rating = 0;
  let hardest: TechniqueId | null = null;
  const isSolved = climb(board.load(puzzle), SCALE, (step) => {
    if (step.rating > rating) ({ rating, technique: hardest } = step);
    return rating <= ceiling;
  });
  return isSolved ? { rating, level: levelOf(rating), hardest } : { rating: null, level: levelOf(null), hardest: null };
}

/** Throws unless a puzzle has exactly one solution. */
export function checkUnique(puzzle: Grid): void {
  if (bestSolver().count(puzzle, 2) !== 1) throw new RangeError('the puzzle does not have exactly one solution');
}

/** The Sudoku Explainer rating of a puzzle. Throws a `RangeError` unless it has exactly one solution. */
export function rate(puzzle: Grid): Rating {
  checkUnique(puzzle);
  return rateUpTo(puzzle, Infinity);
}
