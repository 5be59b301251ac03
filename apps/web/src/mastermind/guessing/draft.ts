import { counted } from '@deduce/core';
import {
  aroundHeld,
  checkCode,
  type Code,
  describeFeedback,
  describeRounds,
  roundsAgainst,
} from '@deduce/core/mastermind';
import { signal } from '@preact/signals';
import { announce } from '../../frame/messages.ts';
import { difficulty, refusal, refuse, session } from '../game.ts';
import { isInColours, nameOf, spoken, unit } from '../words.ts';
import { cross, crossing } from './crossing.ts';

/** The position that the next digit fills; one past the last when the guess is complete. */
export const cursor = signal(0);

/** Moves to the first position from `start` on that is not held. */
function advanceFrom(start: number): void {
  const { held, draft } = session.state.value;
  const next = held.findIndex((isHeld, position) => position >= start && !(isHeld && draft[position] !== null));
  cursor.value = next < 0 ? held.length : next;
}

export function moveToFirstBlank(): void {
  const { draft } = session.state.value;
  advanceFrom(draft.includes(null) ? draft.indexOf(null) : draft.length);
  refusal.value = '';
  crossing.value = undefined;
}

/** Fills the guess with a code, but for the digits that are held. */
export function fillDraft(code: Code): void {
  const draft = aroundHeld(session.state.value, code);
  session.play({ kind: 'draft', draft });
  moveToFirstBlank();
  announce(`Guess: ${spoken(draft.filter((digit) => digit !== null))}.`);
}

export function reuseLast(): void {
  const last = session.state.value.clues.at(-1);
  if (last === undefined) refuse('There is no guess to reuse yet.');
  else fillDraft(last.guess);
}

/** Fills the position at the cursor, or crosses out. With Shift, it crosses out at the cursor. */
export function typeDigit(digit: number, shift: boolean = false): void {
  const { draft, settings } = session.state.value;
  if (digit >= settings.symbols) return refuse(`This game has only the keys 0 to ${settings.symbols - 1}.`);
  if (crossing.value !== undefined) return cross(digit, crossing.value.position);
  if (shift) return cross(digit, Math.min(cursor.value, draft.length - 1));
  if (cursor.value >= draft.length) return refuse(`The guess already has its ${counted(draft.length, unit())}.`);
  session.play({ kind: 'draft', draft: draft.with(cursor.value, digit) });
  refusal.value = '';
  announce(`${nameOf(digit)} in position ${cursor.value + 1}.`);
  advanceFrom(cursor.value + 1);
}

/** Removes the digit at the cursor or, if there is none, the last one before it that is not held. */
export function removeDigit(): void {
  const { draft, held } = session.state.value;
  const position = draft.findLastIndex(
    (digit, each) => digit !== null && (each === cursor.value || (each < cursor.value && !held[each])),
  );
  if (position < 0) return;
  session.play({ kind: 'draft', draft: draft.with(position, null) });
  cursor.value = position;
  refusal.value = '';
  announce(`Position ${position + 1} is blank.`);
}

/** The position that Hold acts on: the digit at the cursor, or else the last one before it. Negative if there is none. */
export function positionToHold(): number {
  const { draft, held } = session.state.value;
  return draft.findLastIndex((digit, each) => each <= cursor.value && (digit !== null || held[each]));
}

export function toggleHold(): void {
  const position = positionToHold();
  if (position < 0) return refuse(`Enter a ${unit()} first. Hold then keeps it for the next guesses.`);
  session.play({ kind: 'hold', position });
  refusal.value = '';
  announce(`Position ${position + 1} is ${session.state.value.held[position] ? 'held' : 'free'}.`);
}

/** It must fit the board's foot, so many rounds are counted and not named. Their rows are marked. */
export function briefly(rounds: readonly number[]): string {
  return rounds.length > 3 ? counted(rounds.length, 'round') : describeRounds(rounds);
}

function ending(): string {
  const { status, secret } = session.state.value;
  return { playing: '', won: ' You won!', lost: ` You lost. The secret was ${spoken(secret ?? [])}.` }[status];
}

export function submitGuess(): void {
  const { draft, settings, clues } = session.state.value;
  const guess = draft.filter((digit) => digit !== null);
  const checked = checkCode(guess, settings);
  if (!checked.ok) {
    const inColours = draft.includes(null)
      ? `${counted(guess.length, 'peg')}, need ${draft.length}`
      : 'this game has no repeats';
    return refuse(`Not a guess: ${isInColours() ? inColours : checked.error}. It costs no round.`);
  }
  session.play({ kind: 'guess', guess, ...(difficulty.current.value.hard && { hard: true }) });
  const clue = session.state.value.clues.at(clues.length);
  if (clue === undefined)
    return refuse(
      `In hard mode a guess must fit the clues. This contradicts ${briefly(roundsAgainst(guess, clues))}, and costs no round.`,
    );
  moveToFirstBlank();
  announce(`Round ${clues.length + 1}, ${spoken(guess)}: ${describeFeedback(clue.feedback)}.${ending()}`);
}

export function giveUp(): void {
  session.play({ kind: 'give-up' });
  moveToFirstBlank();
  announce(ending().trim());
}
