import { Random } from '@deduce/core';

const STEPS = 2 ** 24;

/** Seeded draws of the kinds that distorting a picture needs. */
export class Dice extends Random {
  between(least: number, most: number): number {
    return least + ((most - least) * this.below(STEPS)) / STEPS;
  }

  /** Within `reach` of zero, and more often near it. */
  around(reach: number): number {
    return (this.between(-reach, reach) + this.between(-reach, reach)) / 2;
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }
}
