import { counted, failure, grouped, Random, type Result, success } from '@deduce/core';
import { type Clue, type Code, codeCount, describeRounds, type Draft, fits, type Size } from '@deduce/core/mastermind';
import { GuessSearch } from './best-guess.ts';
import { codeAt, usedDigits } from './codes.ts';
import { contradictionIn, findPossible } from './scan.ts';
import { Splitter } from './splitter.ts';
import { chooserOf, type Strategy } from './strategy.ts';
import { costOf, weightsOf } from './weights.ts';
import { WinSearch } from './wins.ts';

/** Up to this many codes, every guess is rated against every possible code. */
const EXACT_CODES = 100_000;
/** Beyond that, so many of the possible codes are rated against each other. */
const SAMPLED_CODES = 4000;
/** With more codes left than this, only the last two rounds are searched. */
const SEARCHED_CODES = 4000;
/** Around held digits, guesses are rated against codes at most this many times. */
const HELD_WORK = 1e7;

/** The size of a game, and what else a hint must respect. */
export interface Limits extends Size {
  readonly rounds?: number;
  /** A guess must fit every clue. */
  readonly hard?: boolean;
  /** The digits that a guess should keep. They are ignored if no possible code is found with them. */
  readonly held?: Draft;
}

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
  /** How many of the possible codes can be found in the rounds left, after this guess. Absent if that was not searched. */
  wins?: number;
  /** Why, in words: "leaves at most 14 of 172". */
  reason: string;
}

/** A hint, and what it was worked out with. */
interface Advice {
  hint: CodeHint;
  /** The possible codes, or a sample of them. */
  splitter: Splitter;
  /** Present if the rounds left were searched. */
  search?: WinSearch;
}

/** What the rounds mean for a guess, if they are short or have decided the choice. */
function outlookOf({ count, wins = count }: Omit<CodeHint, 'reason'>, rounds: number, isForRounds: boolean): string {
  if (wins < count)
    return `; with ${counted(rounds, 'round')} left, it can win against ${grouped(wins)} of the ${grouped(count)}`;
  return isForRounds ? `; it is chosen to win in the ${counted(rounds, 'round')} left` : '';
}

function reasonOf(hint: Omit<CodeHint, 'reason'>, isWhole: boolean, rounds: number, isForRounds: boolean): string {
  const { count, worst, possible, exact } = hint;
  if (count === 1) return 'is the only code left';
  if (rounds === 1) return `has 1 chance in ${grouped(count)} of being the secret, and this is the last round`;
  const leaves = `leaves at most ${isWhole ? '' : 'about '}${grouped(worst)} of ${grouped(count)}`;
  const outlook = outlookOf(hint, rounds, isForRounds);
  return `${leaves}${possible ? ', and may be the secret' : ''}${outlook}${exact ? '' : ' (the best of a sample)'}`;
}

/** Of the possible codes that have the held digits, the one that tells most. */
function bestWithHeld(splitter: Splitter, held: Draft): Code | undefined {
  const { codes } = splitter;
  const weights = weightsOf('entropy', codes.length);
  const guesses = Array.from({ length: codes.length }, (_, index) => codeAt(codes, index)).filter((code) =>
    keeps(code, held),
  );
  const step = Math.ceil((guesses.length * codes.length) / HELD_WORK);
  return guesses
    .filter((_, index) => index % step === 0)
    .map((guess) => ({ guess, cost: costOf('entropy', weights, splitter.sizes(guess)) }))
    .sort((a, b) => a.cost - b.cost)
    .at(0)?.guess;
}

function keeps(code: Code, held: Draft): boolean {
  return held.every((digit, position) => digit === null || digit === code[position]);
}

export function advise(size: Limits, clues: readonly Clue[], strategy: Strategy): Result<Advice> {
  const found = findPossible(size, clues);
  if (!found.ok) return found;
  const { count } = found.value;
  if (count === 0) return failure(`no code fits ${describeRounds(contradictionIn(size, clues))}`);
  const rounds = (size.rounds ?? Infinity) - clues.length;
  if (!(rounds >= 1))
    return failure(
      `the game has only ${counted(size.rounds ?? 0, 'round')}, so none is left for guess ${clues.length + 1}`,
    );
  const choose = chooserOf(strategy, size);
  if (!choose.ok) return choose;

  const used = usedDigits(clues.map(({ guess }) => guess));
  const isSmall = codeCount(size) <= EXACT_CODES || count <= 2;
  const splitter = new Splitter(found.value.sample(isSmall ? count : SAMPLED_CODES, new Random('hint')), size.symbols);
  const isWhole = splitter.codes.length === count;
  const chosen = (limit: number): Code | undefined =>
    choose.value(
      splitter,
      clues.map(({ guess }) => guess),
      limit,
    );
  const { hard = false, held = [] } = size;
  // Only the optimal strategy looks ahead. It gives a guess if it can find every code in time.
  const sure = strategy === 'optimal' && !hard ? chosen(rounds) : undefined;
  let own = codeAt(found.value.first(1), 0);
  if (isSmall && !hard) own = sure ?? chosen(Infinity) ?? own;
  else if (strategy !== 'first-consistent' && strategy !== 'optimal')
    own = new GuessSearch(splitter, size, strategy, used).tryPossible(!isSmall).best;

  const isSearched = sure === undefined && rounds < Infinity && (count <= SEARCHED_CODES || rounds <= 2);
  const search = isSearched ? new WinSearch(splitter, size, used, rounds, isSmall && !hard) : undefined;
  const { guess: free = own, wins = sure && count, isProven = true } = search?.improve(own) ?? {};
  const guess = keeps(free, held) ? free : (bestWithHeld(splitter, held) ?? free);
  const hint = {
    guess,
    exact: guess === free && isProven && (isSmall || (isWhole && strategy === 'first-consistent')),
    count,
    worst: Math.round((Math.max(...splitter.sizes(guess)) * count) / splitter.codes.length),
    possible: clues.every((clue) => fits(guess, clue)),
    ...(wins !== undefined && guess === free && (isWhole || rounds === 1) && { wins }),
  };
  const reason =
    guess === free
      ? reasonOf(hint, isWhole, rounds, free !== own)
      : `${reasonOf({ ...hint, exact: isWhole }, isWhole, rounds, false)}; it keeps what you hold`;
  return success({ hint: { ...hint, reason }, splitter, search });
}

/**
 * The best next guess: the strategy's, unless another wins more often in the rounds that are left. It fails, with the
 * reason, if the clues contradict each other, no round is left or the size is too large.
 */
export function hintCode(size: Limits, clues: readonly Clue[], strategy: Strategy = 'entropy'): Result<CodeHint> {
  const advice = advise(size, clues, strategy);
  return advice.ok ? success(advice.value.hint) : advice;
}
