import type { Code } from '@deduce/core/mastermind';

/** Codes of one length, packed one digit to a byte, in numeric order. */
export interface Codes {
  readonly length: number;
  readonly digits: number;
  readonly bytes: Uint8Array;
}

export function createCodes(length: number, digits: number): Codes {
  return { length, digits, bytes: new Uint8Array(length * digits) };
}

export function codeAt({ digits, bytes }: Codes, index: number): Code {
  const code: number[] = [];
  for (let at = index * digits; at < (index + 1) * digits; at++) code.push(bytes[at]);
  return code;
}

/** Feedback as one small number. Either of its terms can be added up position by position. */
export function feedbackIndex(digits: number, inPlace: number, matches: number): number {
  return inPlace * (digits + 1) + matches;
}

/** How many different feedbacks a guess can get. */
export function feedbackCount(digits: number): number {
  return ((digits + 1) * (digits + 2)) / 2 - 1;
}

/** The digits that no code has, as bits. */
export function absentDigits({ bytes }: Codes, symbols: number): number {
  let present = 0;
  for (let at = 0; at < bytes.length; at++) present |= 1 << bytes[at];
  return ((1 << symbols) - 1) & ~present;
}

/** The digits that some guesses have used, as bits. */
export function usedDigits(guesses: readonly Code[]): number {
  return guesses.flat().reduce((bits, digit) => bits | (1 << digit), 0);
}
