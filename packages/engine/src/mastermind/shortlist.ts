import type { Code, Size } from '@deduce/core/mastermind';
import { GuessSearch } from './best-guess.ts';
import type { Splitter } from './splitter.ts';

/** A search that keeps several guesses: those that tell most, and only one of those that split the codes alike. */
export class Shortlist extends GuessSearch {
  /** How many guesses were good enough to have their split looked at. */
  weighed = 0;
  private readonly width: number;
  private readonly splits = new Set<string>();
  private kept: { guess: Code; cost: number }[] = [];

  constructor(splitter: Splitter, size: Size, used: number, width: number) {
    super(splitter, size, 'entropy', used);
    this.width = width;
  }

  /** The guesses, best first, and whether no other way to split the codes was seen. */
  finish(): { guesses: Code[]; isComplete: boolean } {
    this.trim();
    return { guesses: this.kept.map(({ guess }) => guess), isComplete: this.kept.length < this.width };
  }

  protected override keep(guess: Code, cost: number): void {
    this.weighed++;
    // Classes are numbered as they first appear, apart from the winning one.
    const numbers = new Uint8Array(this.splitter.classes).fill(1, -1);
    let next = 2;
    const split = String.fromCharCode(...this.splitter.feedbacks(guess).map((index) => (numbers[index] ||= next++)));
    if (this.splits.has(split)) return;
    this.splits.add(split);
    if (this.kept.push({ guess, cost }) >= 2 * this.width) this.trim();
  }

  private trim(): void {
    this.kept = this.kept.sort((a, b) => a.cost - b.cost).slice(0, this.width);
    this.cost = this.kept.at(this.width - 1)?.cost ?? Infinity;
  }
}
