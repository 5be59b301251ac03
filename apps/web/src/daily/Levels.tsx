import './today.css';
import type { JSX } from 'preact';
import type { SavedGame } from '../storage/saved-game.ts';
import { LEVELS, sudokuKind } from '../sudoku/save/kind.ts';
import { useAnswer } from '../workers/useAnswer.ts';
import { type Dailies, fetchDailies } from './useDailies.ts';

/** "easy won, hard started". */
export function describeLevels(dailies: Dailies, date: string): string {
  return LEVELS.flatMap((level) => (dailies.markOf(date, level) ? `${level} ${dailies.markOf(date, level)}` : [])).join(
    ', ',
  );
}

/** A day's five Sudokus as rising bars: solid once won, hollow once started. */
export function Levels({ dailies, date }: { dailies: Dailies; date: string }): JSX.Element {
  const said = describeLevels(dailies, date) || 'no level played';
  return (
    <span class="levels" role="img" title={said} aria-label={said}>
      {LEVELS.map((level) => (
        <i key={level} data-mark={dailies.markOf(date, level)} />
      ))}
    </span>
  );
}

/** For a daily's title. Storage is read when the game starts and ends, and not at each move. */
export function DayLevels({
  game: { id, daily = '', isOver, isUntouched },
}: {
  game: SavedGame;
}): JSX.Element | undefined {
  const dailies = useAnswer([id, isOver, isUntouched].join(), () => fetchDailies(sudokuKind));
  return dailies && <Levels dailies={dailies} date={daily} />;
}
