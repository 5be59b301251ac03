import './today.css';
import type { JSX } from 'preact';
import { navigate } from '../frame/route.ts';
import { dayName, today } from '../storage/daily.ts';
import type { GameKind } from '../storage/saved-game.ts';
import { Icon } from '../ui/Icon.tsx';
import { addDays } from './days.ts';
import { inARow, useDailies } from './useDailies.ts';

const WEEK = [-6, -5, -4, -3, -2, -1, 0];

interface TodayCardProps {
  kind: GameKind;
  /** The name of the button that plays it, such as "Today's puzzle". */
  title?: string;
  onPlay: () => void;
  /** Called when the player goes to the calendar. */
  onLeave?: () => void;
}

/** Today's daily, with the streak and the last seven days, which lead to the calendar. */
export function TodayCard({ kind, title = 'Today’s puzzle', onPlay, onLeave }: TodayCardProps): JSX.Element {
  const { won, streak } = useDailies(kind);
  const week = WEEK.map((offset) => addDays(today(), offset));
  function showCalendar(event: Event): void {
    event.preventDefault();
    onLeave?.();
    navigate('#/daily');
  }
  return (
    <div class="today">
      <button type="button" class="plain" onClick={onPlay}>
        <span>
          {title}{' '}
          <small>
            {dayName(today(), { weekday: 'short', day: 'numeric', month: 'short' })}
            {streak > 0 && ` · ${inARow(streak)}`}
          </small>
        </span>
        <Icon name="play" />
      </button>
      <a
        class="week"
        href="#/daily"
        title="Calendar"
        aria-label={`Calendar: ${week.filter((day) => won.has(day)).length} of the last 7 days won`}
        onClick={showCalendar}
      >
        {week.map((day) => (
          <span key={day} class={won.has(day) ? 'ticked' : undefined}>
            {won.has(day) ? <Icon name="tick" /> : dayName(day, { weekday: 'narrow' })}
          </span>
        ))}
      </a>
    </div>
  );
}
