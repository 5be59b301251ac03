import { failure, type Result, success } from '../result.ts';
import { type Code, makeCode, parseCode } from './code.ts';
import { type Feedback, parseFeedback, score } from './feedback.ts';
import type { Size } from './settings.ts';

/** What one round told: a guess and its feedback. */
export interface Clue {
  readonly guess: Code;
  readonly feedback: Feedback;
}

/** A code fits a clue when, as the secret, it would have given that feedback. */
export function fits(code: Code, { guess, feedback }: Clue): boolean {
  const { inPlace, outOfPlace } = score(code, guess);
  return inPlace === feedback.inPlace && outOfPlace === feedback.outOfPlace;
}

/** A guess is correct when every digit is in place. */
export function isCorrect({ guess, feedback }: Clue): boolean {
  return feedback.inPlace === guess.length;
}

/** Whether a code with blanks may yet fit a clue. Each blank can add at most one match, and none is taken away. */
function mayFit(code: readonly (number | null)[], { guess, feedback }: Clue): boolean {
  const blanks = code.filter((digit) => digit === null).length;
  const { inPlace, outOfPlace } = score(
    code.map((digit) => digit ?? -1),
    guess,
  );
  const lacking = [feedback.inPlace - inPlace, feedback.inPlace + feedback.outOfPlace - inPlace - outOfPlace];
  return lacking.every((count) => count >= 0 && count <= blanks);
}

/** The rounds, counted from 1, whose clues show that a code is not the secret. It may have blanks, as null. */
export function roundsAgainst(code: readonly (number | null)[], clues: readonly Clue[]): number[] {
  return clues.flatMap((clue, index) => (mayFit(code, clue) ? [] : [index + 1]));
}

/** Rounds in words: "round 2", "rounds 1, 2 and 4". */
export function describeRounds(rounds: readonly number[]): string {
  if (rounds.length === 1) return `round ${rounds[0]}`;
  return `rounds ${rounds.slice(0, -1).join(', ')} and ${rounds[rounds.length - 1]}`;
}

/** Reads "3122=1,2": the guess, digits in place, digits out of place. With a size, the guess must be of that size. */
export function parseClue(text: string, size?: Size): Result<Clue> {
  const parts = text.split('=');
  if (parts.length !== 2) return failure('a clue is a guess and its feedback, such as 3122=1,2');
  const guess = parseCode(parts[0], size);
  if (!guess.ok) return guess;
  const feedback = parseFeedback(parts[1]);
  return feedback.ok ? success({ guess: guess.value, feedback: feedback.value }) : feedback;
}

/** A clue as `parseClue` reads it. */
export function makeClue({ guess, feedback }: Clue): string {
  return `${makeCode(guess)}=${feedback.inPlace},${feedback.outOfPlace}`;
}
