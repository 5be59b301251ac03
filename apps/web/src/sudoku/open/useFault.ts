import { geometryOf, mayHaveMoreRules, type Position } from '@deduce/core/sudoku';
import type { Finding } from '@deduce/engine/sudoku';
import { useAnswer } from '../../workers/useAnswer.ts';
import { searching } from './searching.ts';
import { type Fault, faultOf } from './verdict.ts';

/** Whether a verdict says that some clue or rule is wrong. */
export function isBroken(puzzle: Position, verdict: Finding | undefined): boolean {
  return (verdict?.status === 'unsolvable' || verdict?.status === 'conflict') && !mayHaveMoreRules(puzzle.variant);
}

/** The fault that a verdict shows, with the clues that may be wrong once they are known. */
export function useFault(puzzle: Position, verdict: Finding | undefined): Fault | undefined {
  const suspects = useAnswer(verdict, async (signal) =>
    isBroken(puzzle, verdict) ? searching(puzzle, signal)((api) => api.suspects(puzzle)) : undefined,
  );
  return verdict && faultOf(verdict, geometryOf(puzzle.variant), suspects);
}
