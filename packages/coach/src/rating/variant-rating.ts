// The level of a puzzle of another size or with other rules. The scale is for classic Sudoku, so it has no rating.
import { type Position, startPosition } from '@deduce/core/sudoku';
import { boardOf } from '../board/board-of.ts';
import { climb } from '../techniques/ladder.ts';
import { CEILINGS, levelAbove, levelOf } from './level.ts';
import type { Rating } from './rate.ts';
import { checkNotFaulty } from '../hints/solvable.ts';
import type { Step } from '../techniques/step.ts';
import { variantLadder } from '../hints/variant-ladder.ts';

/** `rateUpTo` for a variant. The level is that of the hardest step that `explain` takes. */
export function rateVariant(puzzle: Position, ceiling: number): Rating {
  const board = boardOf(startPosition(puzzle));
  const steps: Step[] = [];
  climb(board, variantLadder(levelOf(ceiling)), (step) => step.rating <= ceiling && steps.push(step) > 0);
  const unrated = { rating: null, hardest: null, pearl: null, diamond: null };
  // Steps that rely on no guess prove the solution to be the only one, so a search is needed only where they fail.
  if (!board.layout.geometry.isWon(board.grid)) {
    checkNotFaulty(puzzle);
    return { ...unrated, level: levelAbove(ceiling), ...(ceiling > CEILINGS.diabolical && { isBeyond: true }) };
  }
  const rating = Math.max(0, ...steps.map((step) => step.rating));
  return {
    ...unrated,
    level: levelOf(rating),
    hardest: steps.find((step) => step.rating === rating)?.technique ?? null,
  };
}
