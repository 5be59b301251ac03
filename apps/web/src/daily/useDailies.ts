import { counted } from '@deduce/core';
import { fetchCards, fetchGame, mustStay } from '../storage/database/games.ts';
import { fetchResults } from '../storage/database/results.ts';
import { today } from '../storage/daily.ts';
import type { GameResult } from '../storage/results.ts';
import type { GameKind } from '../storage/saved-game.ts';
import { useStored } from '../storage/useStored.ts';
import { currentStreak } from './days.ts';

export type Mark = 'won' | 'lost' | 'started';

/** How a kind's dailies have gone. */
export class Dailies {
  /** The earliest first. */
  readonly results: GameResult[];
  /** The dates with a daily won, at any level. */
  readonly won: ReadonlySet<string>;
  /** The unfinished ones, the latest first. */
  readonly started: { daily?: string; group?: string }[];

  constructor(results: GameResult[] = [], started: Dailies['started'] = []) {
    this.results = results.filter(({ daily }) => daily !== undefined);
    this.won = new Set(results.flatMap(({ won, daily }) => (won ? (daily ?? []) : [])));
    this.started = started;
  }

  get streak(): number {
    return currentStreak(this.won, today(), this.resultOf(today()) !== undefined);
  }

  /** A day's result at a level, or at any. */
  resultOf(date: string, level?: string): GameResult | undefined {
    return this.results.find(({ daily, group }) => daily === date && group === (level ?? group));
  }

  markOf(date: string, level?: string): Mark | undefined {
    const result = this.resultOf(date, level);
    if (result !== undefined) return result.won ? 'won' : 'lost';
    return this.started.some(({ daily, group }) => daily === date && group === (level ?? group))
      ? 'started'
      : undefined;
  }

  /** The level that the player most likely wants on a day: the one under way, or else the latest played. */
  levelOn(date: string): string | undefined {
    const { started, results } = this;
    return (started.find(({ daily }) => daily === date) ?? this.resultOf(date) ?? results.at(-1) ?? started.at(0))
      ?.group;
  }
}

export async function fetchDailies(kind: GameKind): Promise<Dailies> {
  const games = await Promise.all((await fetchCards(kind)).filter(mustStay).map(({ id }) => fetchGame(kind, id)));
  const started = games.flatMap((game) =>
    game ? { daily: game.daily, group: (game.extra as { level?: string }).level } : [],
  );
  return new Dailies(await fetchResults(kind), started);
}

export function useDailies(kind: GameKind): Dailies {
  return useStored(kind, () => fetchDailies(kind)) ?? new Dailies();
}

export function inARow(streak: number): string {
  return `${counted(streak, 'day')} in a row`;
}
