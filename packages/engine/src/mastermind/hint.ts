import { failure, Random, type Result, success } from '@deduce/core';
import { type Clue, type Code, codeCount, describeRounds, fits, type Size } from '@deduce/core/mastermind';
import { GuessSearch } from './best-guess.ts';
import { codeAt, usedDigits } from './codes.ts';
import { contradictionIn, findPossible } from './scan.ts';
import { Splitter } from './splitter.ts';
import { chooserOf, type Strategy } from './strategy.ts';

/** Up to this many codes, every guess is rated against every possible code. */
const EXACT_CODES = 100_000;
/** Beyond that, so many of the possible codes are rated against each other. */
const SAMPLED_CODES = 4000;

/** A guess, and how it splits the codes that are left. */
export interface CodeHint {
  guess: Code;
  /** False when only a sample of the guesses or of the codes was looked at. */
  exact: boolean;
  /** How many codes are possible now. */
  count: number;
  /** The most codes that the guess can leave; an estimate when the hint is not exact. */
  worst: number;
  /** Whether the guess may be the secret. */
  possible: boolean;
  /** Why, in words: "leaves at most 14 of 172". */
  reason: string;
}

/** The hint, and the codes that it was worked out on. */
export function advise(
  size: Size,
  clues: readonly Clue[],
  strategy: Strategy,
): Result<{ hint: CodeHint; splitter: Splitter }> {
  const found = findPossible(size, clues);
  if (!found.ok) return found;
  const { count } = found.value;
  if (count === 0) return failure(`no code fits ${describeRounds(contradictionIn(size, clues))}`);
  const choose = chooserOf(strategy, size);
  if (!choose.ok) return choose;

  const earlier = clues.map(({ guess }) => guess);
  const isSmall = codeCount(size) <= EXACT_CODES || count <= 2;
  const splitter = new Splitter(found.value.sample(isSmall ? count : SAMPLED_CODES, new Random('hint')), size.symbols);
  let guess = codeAt(found.value.first(1), 0);
  if (isSmall) guess = choose.value(splitter, earlier, Infinity) ?? guess;
  else if (strategy !== 'first-consistent' && strategy !== 'optimal') {
    guess = new GuessSearch(splitter, size, strategy, usedDigits(earlier)).tryPossible(true).best;
  }

  const isWhole = splitter.codes.length === count;
  const worst = Math.round((Math.max(...splitter.sizes(guess)) * count) / splitter.codes.length);
  const possible = clues.every((clue) => fits(guess, clue));
  const exact = isSmall || (strategy === 'first-consistent' && isWhole);
  const leaves = `leaves at most ${isWhole ? '' : 'about '}${worst.toLocaleString('en')} of ${count.toLocaleString('en')}`;
  const reason =
    count === 1
      ? 'is the only code left'
      : `${leaves}${possible ? ', and may be the secret' : ''}${exact ? '' : ' (the best of a sample)'}`;
  return success({ hint: { guess, exact, count, worst, possible, reason }, splitter });
}

/** The best next guess. It fails, with the reason, if the clues contradict each other or the size is too large. */
export function hintCode(size: Size, clues: readonly Clue[], strategy: Strategy = 'entropy'): Result<CodeHint> {
  const advice = advise(size, clues, strategy);
  return advice.ok ? success(advice.value.hint) : advice;
}
