import { type Result, success } from '@deduce/core';
import { type Clue, type Code, fits, type Size } from '@deduce/core/mastermind';
import { advise } from './hint.ts';
import { findPossible } from './scan.ts';
import type { Splitter } from './splitter.ts';

/** One round, looked back on. */
export interface RoundReview {
  guess: Code;
  /** The codes that were possible before the guess, and after its feedback. */
  before: number;
  after: number;
  /** The guess that would have told most. */
  best: Code;
  /** From 0 to 1: what the guess could be expected to tell, as a share of what the best one could. */
  skill: number;
  /** In bits: what the feedback told, less what could be expected. 1 means half as many codes were left. */
  luck: number;
  /** False when the best guess and the expectations come from a sample. */
  exact: boolean;
}

function expectedBits(splitter: Splitter, guess: Code): number {
  const shares = splitter.sizes(guess).map((size) => size / splitter.codes.length);
  return shares.reduce((bits, share) => (share > 0 ? bits - share * Math.log2(share) : bits), 0);
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}

/** Reviews each round of a game, and tells skill from luck. */
export function reviewGame(size: Size, clues: readonly Clue[]): Result<RoundReview[]> {
  const rounds: RoundReview[] = [];
  for (const [round, { guess }] of clues.entries()) {
    const earlier = clues.slice(0, round);
    const advice = advise(size, earlier, 'entropy');
    if (!advice.ok) return advice;
    const left = findPossible(size, clues.slice(0, round + 1));
    if (!left.ok) return left;
    const { hint, splitter } = advice.value;
    const [before, after] = [hint.count, left.value.count];
    const [own, most] = [expectedBits(splitter, guess), expectedBits(splitter, hint.guess)];
    // With one code left nothing can be learnt, and the only skill is to play it.
    const skill = before === 1 ? Number(earlier.every((clue) => fits(guess, clue))) : Math.min(1, own / most);
    const luck = Math.log2(before / Math.max(after, 1)) - own;
    rounds.push({
      guess,
      before,
      after,
      best: own > most + 1e-9 ? guess : hint.guess,
      skill: rounded(skill),
      luck: rounded(luck),
      exact: hint.exact,
    });
  }
  return success(rounds);
}
