import { type Result, success } from '@deduce/core';
import { type Clue, type Code, fits } from '@deduce/core/mastermind';
import { advise, type Limits } from './hint.ts';
import { findPossible } from './scan.ts';
import type { Splitter } from './splitter.ts';

/** One round, looked back on. */
export interface RoundReview {
  guess: Code;
  /** The codes that were possible before the guess, and after its feedback. */
  before: number;
  after: number;
  /** The hint's guess, or this one if it was better. */
  best: Code;
  /**
   * From 0 to 1. Where no guess was sure to win in the rounds left, it is this guess's chance of winning, as a share of
   * the best one's. Otherwise it is that chance times what the guess could be expected to tell, as such a share.
   */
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
export function reviewGame(size: Limits, clues: readonly Clue[]): Result<RoundReview[]> {
  const rounds: RoundReview[] = [];
  for (const [round, { guess }] of clues.entries()) {
    const earlier = clues.slice(0, round);
    const advice = advise(size, earlier, 'entropy');
    if (!advice.ok) return advice;
    const left = findPossible(size, clues.slice(0, round + 1));
    if (!left.ok) return left;
    const { hint, splitter, search } = advice.value;
    const [before, after] = [hint.count, left.value.count];
    const [own, most] = [expectedBits(splitter, guess), expectedBits(splitter, hint.guess)];
    const [best, played] = [hint.guess, guess].map((each) => search?.rate(each));
    const isPossible = earlier.every((clue) => fits(guess, clue));
    // A possible guess wins against itself, even if the sample lacks it.
    const unsampled = Number(isPossible && splitter.sizes(guess).at(-1) === 0);
    const chance = best && played ? (played.wins + unsampled) / best.wins : 1;
    const isShort = best !== undefined && best.wins < splitter.codes.length;
    // With one code left nothing can be learnt, and the only skill is to play it.
    const told = before === 1 ? Number(isPossible) : own / most;
    const luck = Math.log2(before / Math.max(after, 1)) - own;
    rounds.push({
      guess,
      before,
      after,
      best: chance > 1 || (chance === 1 && own > most + 1e-9) ? guess : hint.guess,
      skill: rounded(chance > 1 || isShort ? Math.min(1, chance) : chance * Math.min(1, told)),
      luck: rounded(luck),
      exact: hint.exact && played?.isProven !== false,
    });
  }
  return success(rounds);
}
