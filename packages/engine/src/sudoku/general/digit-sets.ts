import type { Digit, DigitSet } from '@deduce/core/sudoku';

/** For each byte, the number of its bits, and its bits in reverse. */
const COUNTS = new Uint8Array(256);
const MIRRORED = new Uint8Array(256);
for (let set = 1; set < 256; set++) {
  COUNTS[set] = COUNTS[set >> 1] + (set & 1);
  MIRRORED[set] = (MIRRORED[set >> 1] >> 1) | ((set & 1) << 7);
}

/** How many digits a set has. */
export function countOf(set: DigitSet): number {
  return COUNTS[set & 255] + COUNTS[set >> 8];
}

/** The set that has `17 - d` for each digit `d`. */
export function mirrored(set: DigitSet): DigitSet {
  return (MIRRORED[set & 255] << 8) | MIRRORED[set >> 8];
}

/** Whether a set has one digit at most. */
export function isSingle(set: DigitSet): boolean {
  return (set & (set - 1)) === 0;
}

/** All ones if a set has several digits, and otherwise none. It does the work of a branch that no CPU could predict. */
export function ifSeveral(set: DigitSet): number {
  return -(set & (set - 1)) >> 31;
}

/** All ones if a set is empty, and otherwise none. */
export function ifEmpty(set: DigitSet): number {
  return (set - 1) >> 31;
}

export function lowestOf(set: DigitSet): Digit {
  return 32 - Math.clz32(set & -set);
}

/** The highest digit of a set; 0 if it is empty. */
export function highestOf(set: DigitSet): Digit {
  return 32 - Math.clz32(set);
}
