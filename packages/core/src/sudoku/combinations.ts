import { digitBit, type DigitSet } from './digit.ts';

const known = new Map<number, readonly DigitSet[]>();

/** Every set of `count` different digits, none above `highest`, that adds up to `total`. */
export function combinationsOf(count: number, total: number, highest: number): readonly DigitSet[] {
  if (count === 0) return total === 0 ? [0] : [];
  if (count > highest || total < count || total > count * highest) return [];
  const key = (total * 32 + count) * 32 + highest;
  let sets = known.get(key);
  if (sets === undefined) {
    const withHighest = combinationsOf(count - 1, total - highest, highest - 1).map((set) => set | digitBit(highest));
    sets = [...withHighest, ...combinationsOf(count, total, highest - 1)];
    known.set(key, sets);
  }
  return sets;
}
