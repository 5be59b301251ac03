import './today.css';
import type { JSX } from 'preact';
import { type GameKind, type SavedGame, stateOf } from '../storage/saved-game.ts';
import { streakOn } from './days.ts';
import { ShareButton } from './ShareButton.tsx';
import { useDailies } from './useDailies.ts';

/** For the card that ends a daily: the way to the calendar, and that day's first result to share. */
export function DailyResult({ kind, game }: { kind: GameKind; game: SavedGame }): JSX.Element | null {
  const { results, won } = useDailies(kind);
  if (game.daily === undefined) return null;
  const streak = streakOn(won, game.daily);
  const group = kind.outcome(stateOf(kind, game), game)?.group;
  const result = results.find((each) => each.daily === game.daily && each.group === group);
  return (
    <div class="daily-result">
      <a href={`#/daily?date=${game.daily}`}>Calendar</a>
      {result && <ShareButton kind={kind} result={result} streak={streak} />}
    </div>
  );
}
