import { failure, type Result, success } from '@deduce/core';
import { checkCode, type Code, codeCount, type Size } from '@deduce/core/mastermind';
import { bestGuess } from './best-guess.ts';
import { codeAt, type Codes, usedDigits } from './codes.ts';
import { OptimalSearch, whyNoOptimal } from './optimal.ts';
import { findPossible } from './scan.ts';
import { Splitter } from './splitter.ts';

/** The ways to choose a guess. */
export const STRATEGIES = ['first-consistent', 'minimax', 'expected-size', 'entropy', 'most-parts', 'optimal'] as const;

/** One of `STRATEGIES`. */
export type Strategy = (typeof STRATEGIES)[number];

/** Playing every secret holds them all in memory. */
const MAX_SECRETS = 1_000_000;

/** Chooses a guess for the codes that are left. Gives `undefined` if it cannot finish within `rounds`. */
export type Chooser = (splitter: Splitter, earlier: readonly Code[], rounds: number) => Code | undefined;

export function chooserOf(strategy: Strategy, size: Size): Result<Chooser> {
  if (!STRATEGIES.includes(strategy)) return failure(`there is no strategy ${JSON.stringify(strategy)}`);
  if (strategy === 'first-consistent') return success(({ codes }) => codeAt(codes, 0));
  if (strategy !== 'optimal')
    return success((splitter, earlier) => bestGuess(splitter, size, strategy, usedDigits(earlier)));
  const reason = whyNoOptimal(size);
  if (reason !== undefined) return failure(reason);
  const search = new OptimalSearch(size);
  return success(({ codes }, earlier, rounds) => search.choose(codes, earlier, rounds));
}

/** How a strategy does over every secret. */
export interface StrategyReport {
  first: Code;
  /** The number of guesses over all secrets, the winning ones included. */
  total: number;
  average: number;
  worst: number;
  /** How many secrets are found in 1, 2, 3... guesses. */
  distribution: number[];
}

/** Settings for `playAll`. */
export interface PlayOptions {
  /** Fixes the first guess. */
  first?: Code;
  /** Makes `optimal` find every secret within this many guesses. */
  maxRounds?: number;
  /** Hears the share of the secrets that have been found, now and then. */
  onProgress?: (share: number) => void;
}

/** Plays a strategy against every secret. The value is null when no strategy can keep to `maxRounds`. */
export function playAll(strategy: Strategy, size: Size, options: PlayOptions = {}): Result<StrategyReport | null> {
  const { maxRounds = Infinity, onProgress } = options;
  const secrets = codeCount(size);
  if (secrets > MAX_SECRETS) return failure(`${secrets} secrets are too many to play; the limit is ${MAX_SECRETS}`);
  const possible = findPossible(size, []);
  if (!possible.ok) return possible;
  const checked = options.first && checkCode(options.first, size);
  if (checked?.ok === false) return checked;
  const choose = chooserOf(strategy, size);
  if (!choose.ok) return choose;

  const distribution: number[] = [];
  let { first } = options;
  let found = 0;
  const count = (round: number): void => {
    while (distribution.length < round) distribution.push(0);
    distribution[round - 1]++;
    if (++found % 256 === 0) onProgress?.(found / secrets);
  };
  const play = (codes: Codes, earlier: Code[]): boolean => {
    const round = earlier.length + 1;
    // One code is guessed at once, and of two the second takes one more.
    if (codes.length <= 2 && round > 1) {
      for (let index = 0; index < codes.length; index++) count(round + index);
      return strategy !== 'optimal' || round + codes.length - 1 <= maxRounds;
    }
    const splitter = new Splitter(codes, size.symbols);
    const guess = (round === 1 ? first : undefined) ?? choose.value(splitter, earlier, maxRounds - earlier.length);
    if (guess === undefined) return false;
    first ??= guess;
    const parts = splitter.split(guess);
    if (parts.reduce((sum, part) => sum + part.length, 0) < codes.length) count(round);
    return parts.every((part) => play(part, [...earlier, guess]));
  };
  if (!play(possible.value.first(Infinity), []) || first === undefined) return success(null);
  const total = distribution.reduce((sum, games, index) => sum + games * (index + 1), 0);
  return success({ first, total, average: total / secrets, worst: distribution.length, distribution });
}
