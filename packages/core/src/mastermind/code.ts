import type { Random } from '../random.ts';
import { failure, type Result, success } from '../result.ts';
import type { Size } from './settings.ts';

/** A secret or a guess: one digit, from 0 to 9, for each position. */
export type Code = readonly number[];

/** The code, if it is one of this size. */
export function checkCode(code: Code, { digits, symbols, repeats }: Size): Result<Code> {
  if (code.length !== digits)
    return failure(`${code.length} ${code.length === 1 ? 'digit' : 'digits'}, need ${digits}`);
  const stranger = code.find((digit) => !Number.isInteger(digit) || digit < 0 || digit >= symbols);
  if (stranger !== undefined) return failure(`${stranger} is not one of the digits 0 to ${symbols - 1}`);
  const repeated = code.find((digit, position) => code.indexOf(digit) < position);
  if (!repeats && repeated !== undefined) return failure(`${repeated} is repeated, and this game has no repeats`);
  return success(code);
}

/** Reads digits that are separated by spaces or run together. With a size, the code must be of that size. */
export function parseCode(text: string, size?: Size): Result<Code> {
  const stranger = /[^\d\s]/u.exec(text);
  if (stranger) return failure(`${JSON.stringify(stranger[0])} is not a digit`);
  const words = text.match(/\d+/g) ?? [];
  // In "1 2 10", 10 was meant as one symbol: reading it as two would spend a round on a guess that nobody made.
  const number = words.some((word) => word.length === 1) ? words.find((word) => word.length > 1) : undefined;
  if (number !== undefined) return failure(`"${number}" is not a single digit`);
  const code = Array.from(words.join(''), Number);
  if (size) return checkCode(code, size);
  return code.length > 0 ? success(code) : failure('no digits');
}

/** A code as text: "1225", or "1 2 2 5" with a space for `separator`. */
export function makeCode(code: Code, separator: string = ''): string {
  return code.join(separator);
}

/** A code of this size, each as likely as any other. Seeds and daily codes rely on it, so it must never change. */
export function randomCode(random: Random, { digits, symbols, repeats }: Size): Code {
  if (repeats) return Array.from({ length: digits }, () => random.below(symbols));
  return random.shuffle(Array.from({ length: symbols }, (_, digit) => digit)).slice(0, digits);
}
