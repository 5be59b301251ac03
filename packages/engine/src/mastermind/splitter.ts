import type { Code } from '@deduce/core/mastermind';
import { type Codes, createCodes, feedbackIndex } from './codes.ts';

/** The bytes of a row past the last code hold this, which is no feedback. */
const SPARE = 255;

/**
 * Scores one guess against many codes at once.
 *
 * A feedback index is a sum with two terms for each position of the guess: one if the code has that digit there, and
 * one if the code has that digit at least as often as the guess has so far. Each term is a ready-made row with a byte
 * for each code.
 */
export class Splitter {
  readonly codes: Codes;
  readonly symbols: number;
  readonly rowBytes: number;
  /** The rows for each position and digit, those for each count and digit, and the empty sum. */
  readonly rows: Uint8Array;
  /** One more than the highest feedback index. */
  readonly classes: number;

  constructor(codes: Codes, symbols: number) {
    const { length, digits, bytes } = codes;
    this.codes = codes;
    this.symbols = symbols;
    this.rowBytes = 64 * Math.ceil(length / 64);
    this.classes = feedbackIndex(digits, digits, digits) + 1;
    const rows = (this.rows = new Uint8Array((2 * digits * symbols + 1) * this.rowBytes));
    rows.fill(SPARE, rows.length - this.rowBytes + length);
    const seen = new Uint8Array(symbols);
    for (let index = 0; index < length; index++) {
      for (let position = 0; position < digits; position++) {
        const digit = bytes[index * digits + position];
        rows[this.rowAt(position, digit) + index] = feedbackIndex(digits, 1, 0);
        rows[this.rowAt(digits + seen[digit]++, digit) + index] = feedbackIndex(digits, 0, 1);
      }
      for (let position = 0; position < digits; position++) seen[bytes[index * digits + position]] = 0;
    }
  }

  private rowAt(term: number, digit: number): number {
    return (term * this.symbols + digit) * this.rowBytes;
  }

  /** The feedback index that each code gives a guess. */
  feedbacks(guess: Code): Uint8Array {
    const { rows } = this;
    const feedbacks = new Uint8Array(this.codes.length);
    for (let position = 0; position < guess.length; position++) {
      let earlier = 0;
      for (let other = 0; other < position; other++) if (guess[other] === guess[position]) earlier++;
      const place = this.rowAt(position, guess[position]);
      const count = this.rowAt(guess.length + earlier, guess[position]);
      for (let index = 0; index < feedbacks.length; index++)
        feedbacks[index] += rows[place + index] + rows[count + index];
    }
    return feedbacks;
  }

  /** How many codes give a guess each feedback, by index. */
  sizes(guess: Code, feedbacks: Uint8Array = this.feedbacks(guess)): number[] {
    const sizes = new Array<number>(this.classes).fill(0);
    for (let index = 0; index < feedbacks.length; index++) sizes[feedbacks[index]]++;
    return sizes;
  }

  /** The codes that give a guess each feedback, except the winning one and those that none gives. */
  split(guess: Code): Codes[] {
    const { digits, bytes } = this.codes;
    const feedbacks = this.feedbacks(guess);
    const parts = this.sizes(guess, feedbacks).map((size) => (size === 0 ? undefined : createCodes(size, digits)));
    const filled = new Int32Array(this.classes);
    feedbacks.forEach((feedback, index) => {
      const to = parts[feedback]!.bytes;
      for (let at = index * digits; at < (index + 1) * digits; at++) to[filled[feedback]++] = bytes[at];
    });
    return parts.slice(0, -1).filter((part) => part !== undefined);
  }
}
