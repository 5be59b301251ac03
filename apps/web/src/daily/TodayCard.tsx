import './today.css';
import type { JSX } from 'preact';
import { dayName, today } from '../storage/daily.ts';
import type { GameKind } from '../storage/saved-game.ts';
import { Icon } from '../ui/Icon.tsx';
import { Levels } from './Levels.tsx';
import { inARow, useDailies } from './useDailies.ts';
import { Week } from './Week.tsx';

interface TodayCardProps {
  kind: GameKind;
  /** The name of the button that plays it, such as "Today's puzzle". */
  title?: string;
  /** The level that it plays, in a game that has levels. */
  level?: string;
  onPlay: () => void;
  /** Called when the player goes to the calendar. */
  onLeave?: () => void;
}

/** Today's daily, with the streak and the last seven days, which lead to the calendar. */
export function TodayCard({ kind, title = 'Today’s puzzle', level, onPlay, onLeave }: TodayCardProps): JSX.Element {
  const dailies = useDailies(kind);
  const { won, streak } = dailies;
  const state = [level, dailies.markOf(today(), level)].filter(Boolean).join(', ');
  return (
    <div class="today">
      <button type="button" class="plain" onClick={onPlay}>
        <span>
          {title} {level && <Levels dailies={dailies} date={today()} />}{' '}
          <small>
            {dayName(today(), { weekday: 'short', day: 'numeric', month: 'short' })}
            {state && ` · ${state}`}
            {streak > 0 && ` · ${inARow(streak)}`}
          </small>
        </span>
        <Icon name="play" />
      </button>
      <Week won={won} onLeave={onLeave} />
    </div>
  );
}
