import { type Code, DEFAULT_SETTINGS, type Settings } from '@deduce/core/mastermind';
import { describeResult } from '../daily/share.ts';
import { inARow } from '../daily/useDailies.ts';
import { baseUrl } from '../frame/route.ts';
import { dayName, dayOf } from '../storage/daily.ts';
import { fetchGame } from '../storage/database/games.ts';
import type { GameResult } from '../storage/results.ts';
import { stateOf } from '../storage/saved-game.ts';
import { makeChallenge } from './challenge.ts';
import { mastermindKind } from './kind.ts';

/** A link to a day's code or to any secret, with the rounds that its sender took. */
export function challengeLink(to: string | { settings: Settings; secret: Code }, toBeat?: number): string {
  const game = typeof to === 'string' ? `daily=${to}` : `c=${makeChallenge(to.settings, to.secret)}`;
  return `${baseUrl()}#/mastermind?${game}${toBeat === undefined ? '' : `&beat=${toBeat}`}`;
}

/** A result for friends who have yet to play: each round's pins, and no guess. */
export async function shareCode(result: GameResult, streak: number): Promise<string> {
  const { id, daily, group, won, guesses, finished } = result;
  const game = await fetchGame(mastermindKind, id);
  const state = game && stateOf(mastermindKind, game);
  const { settings, secret } = state ?? { settings: DEFAULT_SETTINGS, secret: null };
  // A game that is deleted, or a copy that went another way, has no pins to show.
  const played = state?.status !== 'playing' && state?.clues.length === guesses ? state : undefined;
  const date = dayName(daily ?? dayOf(finished), { day: 'numeric', month: 'short', year: 'numeric' });
  const name = daily === undefined ? `Mastermind, ${group}` : 'daily Mastermind';
  const to = daily ?? (secret && { settings, secret });
  return [
    `Deduce ${name}, ${date}, ${won ? guesses : 'X'}/${settings.rounds}`,
    describeResult(result) + (played?.isHard === true ? ', hard mode' : ''),
    ...(played?.clues ?? []).map(
      ({ feedback: { inPlace, outOfPlace } }) =>
        '🟢'.repeat(inPlace) + '🟠'.repeat(outOfPlace) + '⚪'.repeat(settings.digits - inPlace - outOfPlace),
    ),
    streak > 1 && inARow(streak),
    to && challengeLink(to, won ? guesses : undefined),
  ]
    .filter(Boolean)
    .join('\n');
}
