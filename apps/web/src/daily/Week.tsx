import './today.css';
import type { JSX } from 'preact';
import { navigate } from '../frame/route.ts';
import { dayName, today } from '../storage/daily.ts';
import { Icon } from '../ui/Icon.tsx';
import { addDays } from './days.ts';

/** The last seven days, with a tick on each that is won. They lead to the calendar. */
export function Week({ won, onLeave }: { won: ReadonlySet<string>; onLeave?: () => void }): JSX.Element {
  const week = [-6, -5, -4, -3, -2, -1, 0].map((offset) => addDays(today(), offset));
  function showCalendar(event: Event): void {
    event.preventDefault();
    onLeave?.();
    navigate('#/daily');
  }
  return (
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
  );
}
