import { freshSeed, Random } from '@deduce/core';
import {
  DEFAULT_SETTINGS,
  type Move,
  randomCode,
  type Settings,
  type Setup,
  type State,
} from '@deduce/core/mastermind';
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { announce, attempt } from '../frame/messages.ts';
import { dailySeed } from '../storage/daily.ts';
import { kept } from '../storage/kept.ts';
import type { Origin } from '../storage/origin.ts';
import { Session } from '../storage/session.ts';
import { type Extra, mastermindKind } from './kind.ts';

export function randomSetup(settings: Settings, seed: string = freshSeed()): Setup {
  return { settings, secret: randomCode(new Random(seed), settings) };
}

/** The Mastermind game of this tab. */
export const session = new Session<Setup, State, Move, Extra>(mastermindKind, () => ({
  setup: randomSetup(DEFAULT_SETTINGS),
  extra: {},
  source: 'deal',
}));

/** In hard mode, each guess must fit the clues. The choice holds for every game. */
export const difficulty = kept('mastermind', v.object({ hard: v.optional(v.boolean(), false) }));

/** What is open over the game. */
export const dialog = signal<'new' | 'more' | 'help' | 'review' | 'check'>();

export function closeDialog(): void {
  dialog.value = undefined;
}

/** Why the last key, guess or score was refused. */
export const refusal = signal('');

export function refuse(reason: string): void {
  announce((refusal.value = reason));
}

export function startGame(setup: Setup): void {
  session.start({ setup, extra: {}, source: 'deal' });
}

/** Starts a game whose secret is not chance, or goes back to the one that was started with it. */
export function openGame(setup: Setup, origin: Origin, toBeat?: number): void {
  if (session.open({ setup, extra: {}, ...origin })) announce('Back at your game.');
  if (toBeat === undefined || toBeat > setup.settings.rounds) return;
  attempt(session.opened.then(() => session.changeExtra({ toBeat })));
}

export function openDailyCode(date: string, toBeat?: number): void {
  openGame(randomSetup(DEFAULT_SETTINGS, dailySeed(date, 'code')), { daily: date }, toBeat);
}
