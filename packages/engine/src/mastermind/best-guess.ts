import type { Code, Size } from '@deduce/core/mastermind';
import { lowestBit } from '../bits.ts';
import { absentDigits, codeAt, feedbackCount } from './codes.ts';
import { type Screen, screenFor } from './screen.ts';
import type { Splitter } from './splitter.ts';
import { costOf, type Heuristic, weightsOf } from './weights.ts';

/**
 * Finds the guess with the lowest cost; among those a possible code, and then the lowest.
 *
 * Digits that no guess has used are interchangeable, and so are digits that no possible code has. Of guesses that
 * differ only by such digits, the lowest alone is tried. Before the first guess, so are the positions.
 */
export class GuessSearch {
  best: Code;
  /** About how many guesses have been looked at. */
  tried = 0;
  /** What a guess must cost less than, to be kept. */
  protected cost = Infinity;
  /** No guess can cost less than the most even split. */
  private readonly floor: number;
  protected readonly splitter: Splitter;
  private readonly screen: Screen;
  private readonly size: Size;
  private readonly heuristic: Heuristic;
  private readonly weights: Float64Array;
  private readonly absent: number;
  private readonly unused: number;
  private readonly isOpening: boolean;
  private readonly guess: number[];

  /** `used` has the digits of the earlier guesses, as bits. */
  constructor(splitter: Splitter, size: Size, heuristic: Heuristic, used: number) {
    const { codes } = splitter;
    this.splitter = splitter;
    this.size = size;
    this.heuristic = heuristic;
    this.weights = weightsOf(heuristic, codes.length);
    this.screen = screenFor(splitter, this.weights);
    this.absent = absentDigits(codes, size.symbols);
    this.unused = ((1 << size.symbols) - 1) & ~used & ~this.absent;
    this.isOpening = used === 0;
    this.best = codeAt(codes, 0);
    this.guess = [...this.best];
    const parts = feedbackCount(size.digits);
    const even: number[] = [];
    for (let part = 0; part < parts; part++) even.push(Math.floor((codes.length + part) / parts));
    this.floor = costOf(heuristic, this.weights, even);
  }

  /** Tries the possible codes. With `isSample`, they are only some, so none stands for another. */
  tryPossible(isSample: boolean = false): this {
    const { length, digits, bytes } = this.splitter.codes;
    for (let start = 0; start < length * digits && this.cost > this.floor; start += digits) {
      let position = 0;
      for (let seen = 0; position < digits; seen |= 1 << bytes[start + position++]) {
        if (!isSample && (this.allowedAfter(seen) & (1 << bytes[start + position])) === 0) break;
      }
      if (position < digits) continue;
      for (position = 0; position < digits - 1; position++) this.append(position, bytes[start + position]);
      this.tryLast(1 << bytes[start + position]);
    }
    return this;
  }

  /** Tries every guess that starts with the current prefix of this length, whose digits are `seen`. */
  tryAll(length: number = 0, seen: number = 0): this {
    const allowed = this.allowedAfter(seen);
    if (length === this.size.digits - 1) return this.tryLast(allowed);
    for (let rest = allowed; rest !== 0 && this.cost > this.floor; rest &= rest - 1) {
      this.append(length, lowestBit(rest));
      this.tryAll(length + 1, seen | (rest & -rest));
    }
    return this;
  }

  /** Takes a guess that costs less than `cost`. */
  protected keep(guess: Code, cost: number): void {
    [this.cost, this.best] = [cost, guess];
  }

  private append(length: number, digit: number): void {
    this.guess[length] = digit;
    this.screen.append(length, digit);
  }

  private allowedAfter(seen: number): number {
    const { symbols, repeats } = this.size;
    const unused = this.unused & ~seen;
    const absent = repeats ? this.absent : this.absent & ~seen;
    // Each `x & (x - 1)` is a set without its lowest digit.
    const higher = (unused & (unused - 1)) | (absent & (absent - 1));
    // An opening never goes back to a lower digit, and the digits that it has seen are the lowest ones.
    const passed = !repeats ? seen : this.isOpening ? seen >> 1 : 0;
    return ((1 << symbols) - 1) & ~higher & ~passed;
  }

  private tryLast(lastDigits: number): this {
    this.tried += this.size.symbols;
    for (let rest = lastDigits; rest !== 0;) {
      const digit = this.screen.screen(rest, this.cost, this.heuristic === 'minimax');
      if (digit < 0) break;
      rest &= -2 << digit;
      const guess = this.guess.with(-1, digit);
      const cost = costOf(this.heuristic, this.weights, this.splitter.sizes(guess));
      if (cost < this.cost) this.keep(guess, cost);
    }
    return this;
  }
}

/** The guess that a heuristic chooses from all legal ones. */
export function bestGuess(splitter: Splitter, size: Size, heuristic: Heuristic, used: number): Code {
  if (splitter.codes.length <= 2) return codeAt(splitter.codes, 0);
  return new GuessSearch(splitter, size, heuristic, used).tryPossible().tryAll().best;
}
