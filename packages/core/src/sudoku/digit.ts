/** From 1 to the grid's size. Where a cell's value is meant, `BLANK` is allowed too. */
export type Digit = number;

/** The value of a cell that holds no digit. */
export const BLANK = 0;

/** A set of digits as bits, with bit 0 for digit 1. */
export type DigitSet = number;

/** The set that holds one digit; the empty set for `BLANK`. */
export function digitBit(digit: Digit): DigitSet {
  return (1 << digit) >> 1;
}

/** Whether a set holds a digit. */
export function hasDigit(set: DigitSet, digit: Digit): boolean {
  return (set & digitBit(digit)) !== 0;
}

/** The digits of a set, in order. */
export function digitsOf(set: DigitSet): Digit[] {
  const digits: Digit[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) digits.push(32 - Math.clz32(rest & -rest));
  return digits;
}

/** The set of these digits. */
export function digitSet(digits: readonly Digit[]): DigitSet {
  return digits.reduce((set, digit) => set | digitBit(digit), 0);
}

const SYMBOLS = '.123456789ABCDEFG';

/** A digit as one character: 1 to 9, then A to G. A blank is a dot. */
export function symbolOf(digit: Digit): string {
  return SYMBOLS[digit];
}

/** The digit that one character stands for, `BLANK` for `.` or `0`, and -1 for any other. */
export function digitOf(symbol: string): Digit {
  return symbol === '0' ? BLANK : SYMBOLS.indexOf(symbol);
}
