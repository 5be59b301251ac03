import { counted } from '@deduce/core';
import { checkCode, describeFeedback, type Draft } from '@deduce/core/mastermind';
import { signal } from '@preact/signals';
import { announce } from '../../frame/messages.ts';
import { refusal, refuse, session, spoken } from '../game.ts';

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
}

export function setDraft(draft: Draft): void {
  session.play({ kind: 'draft', draft });
  moveToFirstBlank();
  announce(`Guess: ${draft.map((digit) => digit ?? 'blank').join(' ')}.`);
}

export function reuseLast(): void {
  const last = session.state.value.clues.at(-1);
  if (last === undefined) refuse('There is no guess to reuse yet.');
  else setDraft(last.guess);
}

export function typeDigit(digit: number): void {
  const { draft, settings } = session.state.value;
  if (digit >= settings.symbols) return refuse(`This game has only the digits 0 to ${settings.symbols - 1}.`);
  if (cursor.value >= draft.length) return refuse(`The guess already has its ${counted(draft.length, 'digit')}.`);
  session.play({ kind: 'draft', draft: draft.with(cursor.value, digit) });
  refusal.value = '';
  announce(`${digit} in position ${cursor.value + 1}.`);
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
  if (position < 0) return refuse('Type a digit first. Hold then keeps it for the next guesses.');
  session.play({ kind: 'hold', position });
  refusal.value = '';
  announce(`Position ${position + 1} is ${session.state.value.held[position] ? 'held' : 'free'}.`);
}

export function submitGuess(): void {
  const { draft, settings } = session.state.value;
  const guess = checkCode(
    draft.filter((digit) => digit !== null),
    settings,
  );
  if (!guess.ok) return refuse(`Not a guess: ${guess.error}. It costs no round.`);
  session.play({ kind: 'guess', guess: guess.value });
  moveToFirstBlank();
  const { clues, status, secret } = session.state.value;
  const ending = { playing: '', won: ' You won!', lost: ` You lost. The secret was ${spoken(secret ?? [])}.` }[status];
  announce(
    `Round ${clues.length}, ${spoken(guess.value)}: ${describeFeedback(clues[clues.length - 1].feedback)}.${ending}`,
  );
}
