import { freshSeed, Random } from '@deduce/core';
import {
  checkCode,
  type Code,
  DEFAULT_SETTINGS,
  describeFeedback,
  describeSize,
  type Draft,
  makeCode,
  randomCode,
  type Settings,
  type Setup,
} from '@deduce/core/mastermind';
import { signal } from '@preact/signals';
import { announce } from '../frame/messages.ts';
import { dailySeed } from '../storage/daily.ts';
import type { Origin } from '../storage/origin.ts';
import { Session } from '../storage/session.ts';
import { counted } from '../ui/words.ts';
import { mastermindKind } from './kind.ts';

export function randomSetup(settings: Settings, seed: string = freshSeed()): Setup {
  return { settings, secret: randomCode(new Random(seed), settings) };
}

/** The Mastermind game of this tab. */
export const session = new Session(mastermindKind, () => ({
  setup: randomSetup(DEFAULT_SETTINGS),
  extra: {},
  source: 'deal',
}));

/** The position that the next digit fills; one past the last when the guess is complete. */
export const cursor = signal(0);

/** Why the last key or guess was refused. */
export const refusal = signal('');

export function introduction({ settings, secret }: Setup): string {
  const rounds = counted(settings.rounds, 'round');
  return secret === null
    ? `Think of a secret of ${describeSize(settings)}. The computer has ${rounds}.`
    : `The secret has ${describeSize(settings)}. You have ${rounds}.`;
}

export function startGame(setup: Setup): void {
  session.start({ setup, extra: {}, source: 'deal' });
  announce(introduction(setup));
}

/** Starts a game whose secret is not chance, or goes back to the one that was started with it. */
export function openGame(setup: Setup, origin: Origin): void {
  announce(session.open({ setup, extra: {}, ...origin }) ? 'Back at your game.' : introduction(setup));
}

export function openDailyCode(date: string): void {
  openGame(randomSetup(DEFAULT_SETTINGS, dailySeed(date, 'code')), { daily: date });
}

function refuse(reason: string): void {
  announce((refusal.value = reason));
}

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

/** A code digit by digit, so that it is not read as a number. */
export function spoken(code: Code): string {
  return makeCode(code, ' ');
}
