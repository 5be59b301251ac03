import { type Code, codeCount, type Size } from '@deduce/core/mastermind';
import { codeAt, type Codes, feedbackCount } from './codes.ts';
import { Possible } from './possible.ts';
import { Splitter } from './splitter.ts';
import { allSymmetries, isLowest, keepingGuess, type Symmetry } from './symmetries.ts';

/** The most codes for which the search ends within seconds, by the number of digits. Longer codes get the last. */
const MAX_CODES = [0, 10, 100, 1000, 1296, 243, 128];
/** Feedbacks fit the bits of half a word up to this many. */
const MASK_BITS = 16;

/** Why the optimal strategy cannot be worked out for a size, if it cannot. */
export function whyNoOptimal(size: Size): string | undefined {
  const most = MAX_CODES[Math.min(size.digits, MAX_CODES.length - 1)];
  if (codeCount(size) <= most) return undefined;
  return `the optimal strategy needs an exact search, which ends in reasonable time for at most ${most} codes of this length, not ${codeCount(size)}`;
}

/** What is known of a set of codes: it takes at least `total` guesses in all, and just that many with `guess`, if given. */
interface Known {
  total: number;
  guess?: number;
}

const BIT_COUNTS = new Uint8Array(256).map((_, bits) => bits.toString(2).replaceAll('0', '').length);

/** Branch and bound over sets of codes, each code known by its rank. The cost of a set is its total number of guesses. */
export class OptimalSearch {
  private readonly all: Code[];
  private readonly ranks: Map<string, number>;
  /** `feedbacks[code][guess]`, numbered from 0 for a win. */
  private readonly feedbacks: Uint8Array[];
  /** The same as one bit in 16, for two guesses a word. */
  private readonly masks: Int32Array[];
  private readonly seen: Int32Array;
  /** The least cost of a set of each size, were every split as even as can be. */
  private readonly floors = [0];
  private readonly parts: number;
  private readonly tally = new Int32Array(128);
  private readonly known = new Map<string, Known>();

  constructor(size: Size) {
    const codes = new Possible(size, []).first(Infinity);
    const splitter = new Splitter(codes, size.symbols);
    this.all = Array.from({ length: codes.length }, (_, rank) => codeAt(codes, rank));
    this.ranks = new Map(this.all.map((code, rank) => [code.join(''), rank]));
    const numbers = new Int16Array(splitter.classes).fill(-1).fill(0, -1);
    let parts = 1;
    this.feedbacks = this.all.map((code) =>
      splitter.feedbacks(code).map((index) => (numbers[index] < 0 ? (numbers[index] = parts++) : numbers[index])),
    );
    this.parts = Math.min(parts, feedbackCount(size.digits));
    this.seen = new Int32Array(Math.ceil(codes.length / 2));
    this.masks = this.feedbacks.map((row) =>
      this.seen.map((_, word) => (1 << row[2 * word]) | (0x10000 << row[2 * word + 1])),
    );
    for (let depth = 1, width = 1; this.floors.length <= codes.length; depth++, width *= Math.max(1, parts - 1)) {
      for (let leaf = 0; leaf < width && this.floors.length <= codes.length; leaf++)
        this.floors.push(this.floors[this.floors.length - 1] + depth);
    }
  }

  /** A guess that leads to the least total within so many rounds, if that is possible at all. */
  choose(codes: Codes, earlier: readonly Code[], rounds: number): Code | undefined {
    const set = Array.from({ length: codes.length }, (_, index) => this.ranks.get(codeAt(codes, index).join('')) ?? 0);
    const { guess } = this.solve(set, earlier.reduce(keepingGuess, allSymmetries(codes.digits)), rounds, Infinity);
    return guess === undefined ? undefined : this.all[guess];
  }

  /** What is known of a set after at most one look at every guess. */
  private estimate(set: number[], rounds: number): Known {
    const count = set.length;
    if (this.floors[count] - this.floors[count - 1] > rounds) return { total: Infinity };
    if (count <= 2) return { total: 2 * count - 1, guess: set[0] };
    const key = String.fromCharCode(Math.min(rounds, 99), ...set);
    let known = this.known.get(key);
    if (known === undefined)
      this.known.set(key, (known = this.solveAtSight(set, rounds) ?? { total: this.leastBound(set) }));
    return known;
  }

  /** A possible code that tells all the others apart is best; failing that, one that leaves a single pair. */
  private solveAtSight(set: number[], rounds: number): Known | undefined {
    let nearly: Known | undefined;
    for (const guess of set.length <= this.parts + 1 ? set : []) {
      const total = this.boundOf(set, guess);
      if (total === 2 * set.length - 1) return { total, guess };
      if (total === 2 * set.length && rounds >= 3) nearly ??= { total, guess };
    }
    return nearly;
  }

  /** The least that a set can cost after a guess, by the sizes of its classes alone. */
  private boundOf(set: number[], guess: number): number {
    const { tally, floors, parts } = this;
    const row = this.feedbacks[guess];
    for (let part = 0; part < parts; part++) tally[part] = 0;
    for (let index = 0; index < set.length; index++) tally[row[set[index]]]++;
    let total = set.length;
    for (let part = 1; part < parts; part++) total += floors[tally[part]];
    return total;
  }

  /** Calls `visit` with each guess whose bound may be below the limit that `visit` last gave. */
  private sift(set: number[], start: number, visit: (guess: number, bound: number) => number): void {
    const { seen } = this;
    const hasMasks = this.parts <= MASK_BITS;
    seen.fill(0);
    for (const code of hasMasks ? set : []) {
      const row = this.masks[code];
      for (let word = 0; word < row.length; word++) seen[word] |= row[word];
    }
    for (let guess = 0, limit = start; guess < this.all.length; guess++) {
      // Each class holds at best one code that is found at once, and the rest at the guess after.
      const mask = seen[guess >> 1] >> (16 * (guess & 1));
      if (hasMasks && 3 * set.length - BIT_COUNTS[mask & 255] - BIT_COUNTS[(mask >> 8) & 255] - (mask & 1) >= limit)
        continue;
      const bound = this.boundOf(set, guess);
      if (bound < limit) limit = visit(guess, bound);
    }
  }

  private leastBound(set: number[]): number {
    let least = Infinity;
    this.sift(set, least, (_, bound) => (least = bound));
    return least;
  }

  /** The least cost of a set if that is below `limit`; otherwise some bound that is not. */
  private solve(set: number[], symmetries: readonly Symmetry[], rounds: number, limit: number): Known {
    const known = this.estimate(set, rounds);
    if (known.guess !== undefined || known.total >= limit) return known;
    // A bound and a guess in one number, so that a plain sort orders them.
    const options: number[] = [];
    this.sift(set, limit, (guess, bound) => (options.push(bound * 2048 + guess), limit));
    const tried = new Set<string>();
    let best: Known = { total: limit };
    for (const option of Int32Array.from(options).sort()) {
      if (option >> 11 >= best.total || best.total <= known.total) break;
      const guess = option & 2047;
      if (!isLowest(symmetries, this.all[guess])) continue;
      const row = this.feedbacks[guess];
      const split = String.fromCharCode(...set.map((code) => row[code]));
      if (tried.has(split)) continue;
      tried.add(split);
      const total = this.costOf(set, guess, symmetries, rounds, best.total);
      if (total < best.total) best = { total, guess };
    }
    return Object.assign(known, best);
  }

  private costOf(set: number[], guess: number, symmetries: readonly Symmetry[], rounds: number, limit: number): number {
    const row = this.feedbacks[guess];
    const classes = Array.from({ length: this.parts }, (): number[] => []);
    for (const code of set) classes[row[code]].push(code);
    const parts = classes
      .slice(1)
      .filter((part) => part.length > 0)
      .sort((a, b) => b.length - a.length);
    if (parts[0].length === set.length) return Infinity;
    const bounds = parts.map((part) => this.floors[part.length]);
    let total = bounds.reduce((sum, bound) => sum + bound, set.length);
    const tighten = (index: number, bound: number): void => {
      total += bound - bounds[index];
      bounds[index] = bound;
    };
    for (let index = 0; index < parts.length && total < limit; index++)
      tighten(index, this.estimate(parts[index], rounds - 1).total);
    const kept = total < limit ? keepingGuess(symmetries, this.all[guess]) : [];
    for (let index = parts.length - 1; index >= 0 && total < limit; index--) {
      tighten(index, this.solve(parts[index], kept, rounds - 1, limit - total + bounds[index]).total);
    }
    return total;
  }
}
