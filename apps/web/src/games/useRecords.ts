import { counted } from '@deduce/core';
import type { Listing } from './listing.ts';
import { fetchResults } from '../storage/database/results.ts';
import type { GameResult } from '../storage/results.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { useStored } from '../storage/useStored.ts';
import { duration } from '../ui/words.ts';
import { streakOn } from '../daily/days.ts';
import { Dailies } from '../daily/useDailies.ts';

/** What a win is measured by: its rounds, or else its time. Less is better. */
export function scoreOf({ guesses, elapsed }: GameResult): number {
  return guesses ?? elapsed;
}

export function scoreText({ guesses, elapsed }: GameResult): string {
  return guesses === undefined ? duration(elapsed) : counted(guesses, 'round');
}

/** The wins of a level or preset that can be set beside each other, the earliest first. */
export function winsIn({ isTimed }: Listing, results: GameResult[], group: string | undefined): GameResult[] {
  return results.filter((each) => each.won && each.group === group && !each.isUncounted && isTimed?.(each) !== false);
}

/** Of equal wins, the earliest. */
export function bestOf(wins: GameResult[]): GameResult | undefined {
  return wins.toSorted((a, b) => scoreOf(a) - scoreOf(b)).at(0);
}

/** For the card that ends a game: the best of its level and a daily's streak, and whether it beat an earlier best. */
export function useRecords(listing: Listing, { id, daily }: SavedGame): { figures: string[][]; isBest: boolean } {
  const results = useStored(id, () => fetchResults(listing.kind)) ?? [];
  const wins = winsIn(listing, results, results.find((each) => each.id === id)?.group);
  const best = bestOf(wins);
  const figures = [['Best', best ? String(best.guesses ?? scoreText(best)) : '–']];
  if (daily !== undefined) figures.push(['Streak', String(streakOn(new Dailies(results).won, daily))]);
  return { figures, isBest: best?.id === id && wins.length > 1 };
}
