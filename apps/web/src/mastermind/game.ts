import { counted, freshSeed, Random } from '@deduce/core';
import {
  type Code,
  DEFAULT_SETTINGS,
  describeSize,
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

/** What is open over the game. */
export const dialog = signal<'new' | 'more' | 'help' | 'review'>();

export function closeDialog(): void {
  dialog.value = undefined;
}

/** Why the last key, guess or score was refused. */
export const refusal = signal('');

export function refuse(reason: string): void {
  announce((refusal.value = reason));
}

export function introduction({ settings, secret }: Setup): string {
  const rounds = counted(settings.rounds, 'round');
  return secret === null
    ? `Think of a secret of ${describeSize(settings)}. The computer has ${rounds}.`
    : `The secret has ${describeSize(settings)}. You have ${rounds}.`;
}

export function startGame(setup: Setup): void {
  session.start({ setup, extra: {}, source: 'deal' });
}

/** Starts a game whose secret is not chance, or goes back to the one that was started with it. */
export function openGame(setup: Setup, origin: Origin): void {
  if (session.open({ setup, extra: {}, ...origin })) announce('Back at your game.');
}

export function openDailyCode(date: string): void {
  openGame(randomSetup(DEFAULT_SETTINGS, dailySeed(date, 'code')), { daily: date });
}

/** A code digit by digit, so that it is not read as a number. */
export function spoken(code: Code): string {
  return makeCode(code, ' ');
}
