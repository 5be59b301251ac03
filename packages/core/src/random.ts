const FIRST_STATE = /* @__PURE__ */ Int32Array.of(0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344);

/**
 * Seeded random numbers (sfc32). The same seed and stream give the same numbers on every machine.
 * Seeds, daily puzzles and links rely on that, so the sequence must never change.
 */
export class Random {
  /** An Int32Array keeps the four state words unboxed. */
  private readonly state = FIRST_STATE.slice();

  /** Each `stream` (a whole number) of a seed is an independent sequence, so item K needs no earlier item. */
  constructor(seed: string, stream: number = 0) {
    for (let index = 0; index < seed.length; index++) this.absorb(seed.charCodeAt(index));
    this.absorb(stream % 2 ** 32);
    this.absorb(Math.floor(stream / 2 ** 32));
    this.next(12);
  }

  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number {
    return Math.floor(((this.next() >>> 0) * bound) / 2 ** 32);
  }

  /** Shuffles `items` in place and returns them. */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }

  private absorb(word: number): void {
    this.state[0] ^= Math.imul(word, 0x9e3779b1);
    this.next(3);
  }

  /** The number that the last of some rounds gives. */
  private next(rounds: number = 1): number {
    const { state } = this;
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let result = 0;
    for (let round = 0; round < rounds; round++) {
      result = (a + b + state[3] + round) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + result) | 0;
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] += rounds;
    return result;
  }
}
