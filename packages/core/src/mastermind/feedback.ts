import { failure, type Result, success } from '../result.ts';
import type { Code } from './code.ts';
import type { Size } from './settings.ts';

/** The answer to a guess. */
export interface Feedback {
  readonly inPlace: number;
  readonly outOfPlace: number;
}

/** In-place matches count first, and no digit counts twice. */
export function score(secret: Code, guess: Code): Feedback {
  const unmatched = secret.filter((digit, position) => digit !== guess[position]);
  const inPlace = secret.length - unmatched.length;
  let outOfPlace = 0;
  for (const [position, digit] of guess.entries()) {
    if (digit === secret[position] || !unmatched.includes(digit)) continue;
    unmatched.splice(unmatched.indexOf(digit), 1);
    outOfPlace++;
  }
  return { inPlace, outOfPlace };
}

/** The feedback, unless it is one that no guess of this length can get. */
export function checkFeedback(feedback: Feedback, { digits }: Size): Result<Feedback> {
  const { inPlace, outOfPlace } = feedback;
  if (![inPlace, outOfPlace].every((count) => Number.isInteger(count) && count >= 0)) {
    return failure('feedback is two whole numbers');
  }
  if (inPlace + outOfPlace > digits) {
    return failure(`${inPlace} in place and ${outOfPlace} out of place is more than the code's ${digits}`);
  }
  if (inPlace === digits - 1 && outOfPlace === 1) {
    return failure(`with ${inPlace} of ${digits} in place, the digit that is left has no other place to be`);
  }
  return success(feedback);
}

/** Reads "1,2" or "1 2": digits in place, then digits out of place. */
export function parseFeedback(text: string): Result<Feedback> {
  const match = /^\s*(\d+)(?:\s*,\s*|\s+)(\d+)\s*$/.exec(text);
  if (!match) return failure('feedback is two numbers, in place and out of place, such as 1,2');
  return success({ inPlace: Number(match[1]), outOfPlace: Number(match[2]) });
}

/** Feedback in words: "1 in place, 2 out of place". */
export function describeFeedback({ inPlace, outOfPlace }: Feedback): string {
  return `${inPlace} in place, ${outOfPlace} out of place`;
}
