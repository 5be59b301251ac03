import { counted } from '@deduce/core';
import { fetchResults } from '../storage/database/results.ts';
import { today } from '../storage/daily.ts';
import type { GameResult } from '../storage/results.ts';
import type { GameKind } from '../storage/saved-game.ts';
import { useStored } from '../storage/useStored.ts';
import { currentStreak } from './days.ts';

/** How a kind's dailies have gone. */
export interface Dailies {
  /** The earliest first. */
  results: GameResult[];
  /** The dates with a daily won, at any level. */
  won: ReadonlySet<string>;
  streak: number;
}

export function useDailies(kind: GameKind): Dailies {
  const results =
    useStored(kind, async () => (await fetchResults(kind)).filter(({ daily }) => daily !== undefined)) ?? [];
  const won = new Set(results.flatMap((result) => (result.won ? (result.daily ?? []) : [])));
  const date = today();
  const hasEndedToday = results.some(({ daily }) => daily === date);
  return { results, won, streak: currentStreak(won, date, hasEndedToday) };
}

export function inARow(streak: number): string {
  return `${counted(streak, 'day')} in a row`;
}
