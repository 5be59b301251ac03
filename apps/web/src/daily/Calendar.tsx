import type { JSX } from 'preact';
import { dayName, today } from '../storage/daily.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { addDays, addMonths, monthOf } from './days.ts';
import { describeLevels, Levels } from './Levels.tsx';
import type { Dailies } from './useDailies.ts';

/** A Monday, for the names of the weekdays. */
const MONDAY = '2024-01-01';

/** A game's sign: a square for Sudoku and a peg for Mastermind, solid once won. */
export function GameSign({ name, mark }: { name: string; mark?: string }): JSX.Element {
  return <i class="day-mark" data-game={name} data-mark={mark} />;
}

interface CalendarProps {
  date: string;
  sudoku: Dailies;
  code: Dailies;
  onPick: (date: string) => void;
}

/** The month of the chosen day. The days are radio buttons, so they are one tab stop. */
export function Calendar({ date, sudoku, code, onPick }: CalendarProps): JSX.Element {
  const month = dayName(date, { month: 'long', year: 'numeric' });
  const next = addMonths(date, 1);
  function day(each: string): JSX.Element {
    const [levels, mark] = [describeLevels(sudoku, each), code.markOf(each)];
    const said = [levels && `Sudoku ${levels}`, mark && `Mastermind ${mark}`];
    return (
      <label key={each} class={each === today() ? 'now' : undefined}>
        <input
          type="radio"
          name="day"
          aria-label={[dayName(each, { weekday: 'long', day: 'numeric', month: 'long' }), ...said.filter(Boolean)].join(
            ', ',
          )}
          checked={each === date}
          disabled={each > today()}
          onChange={() => onPick(each)}
        />
        {Number(each.slice(8))}
        <span aria-hidden="true">
          {levels && <Levels dailies={sudoku} date={each} />}
          {mark && <GameSign name="mastermind" mark={mark} />}
        </span>
      </label>
    );
  }
  return (
    <div class="panel calendar">
      <div class="titled">
        <IconButton icon="back" label="Previous month" onClick={() => onPick(addMonths(date, -1))} />
        <h2>{month}</h2>
        <IconButton
          icon="forward"
          label="Next month"
          idle={next > today()}
          onClick={() => onPick(addMonths(next, 1) > today() ? today() : next)}
        />
      </div>
      <div class="days" aria-hidden="true">
        {Array.from({ length: 7 }, (_, offset) => (
          <small key={offset}>{dayName(addDays(MONDAY, offset), { weekday: 'narrow' })}</small>
        ))}
      </div>
      <div class="days" role="radiogroup" aria-label={month}>
        {monthOf(date).map((each, index) => (each === undefined ? <span key={index} /> : day(each)))}
      </div>
    </div>
  );
}
