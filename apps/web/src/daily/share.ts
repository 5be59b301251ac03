import { counted } from '@deduce/core';
import { baseUrl } from '../frame/route.ts';
import { dayName } from '../storage/daily.ts';
import type { GameResult } from '../storage/results.ts';
import { type GameKind, HELP } from '../storage/saved-game.ts';
import { duration } from '../ui/words.ts';
import { inARow } from './useDailies.ts';

/** "Solved in 4:12, no hints", or "Found in 6 rounds, 1 hint, with AutoScan". */
export function describeResult({ won, guesses, elapsed, hints, help = [] }: GameResult): string {
  if (!won) return 'Not found';
  const feat = guesses === undefined ? `Solved in ${duration(elapsed)}` : `Found in ${counted(guesses, 'round')}`;
  const helped =
    help.length === 0 ? '' : `, with ${new Intl.ListFormat('en-GB').format(help.map((each) => HELP[each]))}`;
  return `${feat}, ${hints === 0 ? 'no hints' : counted(hints, 'hint')}${helped}`;
}

/** A daily Sudoku's result for friends who have yet to play it: it names no digit. */
export function shareText(kind: GameKind, result: GameResult, streak: number): string {
  const { daily = '', group: level } = result;
  const date = dayName(daily, { day: 'numeric', month: 'short', year: 'numeric' });
  return [
    `Deduce daily ${kind.title}, ${date}, ${level}`,
    describeResult(result),
    streak > 1 && inARow(streak),
    `${baseUrl()}#/daily?date=${daily}&level=${level}`,
  ]
    .filter(Boolean)
    .join('\n');
}
