import { counted } from '@deduce/core';
import { fetchResults } from '../storage/archive/results.ts';
import { today } from '../storage/daily.ts';
import type { GameResult } from '../storage/results.ts';
import type { GameKind } from '../storage/saved-game.ts';
import { useStored } from '../storage/useStored.ts';
import { streakOf } from './days.ts';

/** How a kind's dailies have gone. */
export interface Dailies {
  /** The earliest first. */
  results: GameResult[];
  /** The dates with a daily won, at any level. */
  won: ReadonlySet<string>;
  streak: number;
}

const NONE: Dailies = { results: [], won: new Set(), streak: 0 };

export function useDailies(kind: GameKind): Dailies {
  const dailies = useStored(kind, async (): Promise<Dailies> => {
    const results = (await fetchResults(kind)).filter(({ daily }) => daily !== undefined);
    const won = new Set(results.flatMap((result) => (result.won ? (result.daily ?? []) : [])));
    return { results, won, streak: streakOf(won, today()) };
  });
  return dailies ?? NONE;
}

export function inARow(streak: number): string {
  return `${counted(streak, 'day')} in a row`;
}
