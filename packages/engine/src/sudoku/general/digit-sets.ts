import type { Digit, DigitSet } from '@deduce/core/sudoku';

/** For each byte, the number of its bits times 256, plus the sum of the digits that they stand for. */
const BYTES = new Uint16Array(256);
for (let set = 1; set < 256; set++) BYTES[set] = BYTES[set & (set - 1)] + 256 + lowestOf(set);

/** How many digits a set has. */
export function countOf(set: DigitSet): number {
  return (BYTES[set & 255] + BYTES[set >> 8]) >> 8;
}

/** What the digits of a set add up to. */
export function totalOf(set: DigitSet): number {
  const high = BYTES[set >> 8];
  return ((BYTES[set & 255] + high) & 255) + (high >> 8) * 8;
}

/** Whether a set has one digit at most. */
export function isSingle(set: DigitSet): boolean {
  return (set & (set - 1)) === 0;
}

export function lowestOf(set: DigitSet): Digit {
  return 32 - Math.clz32(set & -set);
}

export function highestOf(set: DigitSet): Digit {
  return 32 - Math.clz32(set);
}
