import { capitalised } from '@deduce/core';
import '../games/listing.css';
import './daily.css';
import type { Level } from '@deduce/coach';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { navigate, route } from '../frame/route.ts';
import { openDailyCode } from '../mastermind/game.ts';
import { mastermindKind } from '../mastermind/kind.ts';
import { dayName, today } from '../storage/daily.ts';
import type { GameKind } from '../storage/saved-game.ts';
import { playDailySudoku } from '../sudoku/open/deal.ts';
import { useDealing } from '../sudoku/open/useDealing.ts';
import { LEVELS, sudokuKind } from '../sudoku/save/kind.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { Calendar, GameSign } from './Calendar.tsx';
import { isDay, streakOn } from './days.ts';
import { describeResult } from './share.ts';
import { ShareButton } from './ShareButton.tsx';
import { type Dailies, inARow, useDailies } from './useDailies.ts';

interface DayGameProps {
  kind: GameKind;
  dailies: Dailies;
  date: string;
  level?: Level;
  onPlay: () => void;
  children?: ComponentChildren;
}

function DayGame({ kind, dailies, date, level, onPlay, children }: DayGameProps): JSX.Element {
  const result = dailies.resultOf(date, level);
  const isStarted = dailies.markOf(date, level) === 'started';
  return (
    <section class="panel day-game" aria-label={kind.title}>
      <div class="titled">
        <div class="spacer">
          <h3>
            <GameSign name={kind.name} mark="won" /> {kind.title}
          </h3>
          <small>{result ? describeResult(result) : isStarted ? 'Started' : 'Not played'}</small>
        </div>
        {result && <ShareButton kind={kind} result={result} streak={streakOn(dailies.won, date)} />}
        <button type="button" class={result ? undefined : 'primary'} onClick={onPlay}>
          {result ? 'Open' : isStarted ? 'Continue' : 'Play'}
        </button>
      </div>
      {children}
    </section>
  );
}

/** Each level has a daily of its own, and any of them makes the day. */
function DaySudoku({ dailies, date }: { dailies: Dailies; date: string }): JSX.Element {
  const chosen = useSignal(route.value.query.get('level'));
  const level =
    [chosen.value, dailies.levelOn(date)].find((each): each is Level => LEVELS.includes(each as Level)) ?? 'easy';
  function option(each: Level): [Level, string, ComponentChildren] {
    const mark = dailies.markOf(date, each);
    return [
      each,
      capitalised(each),
      mark && (
        <span key={each} class="level-mark" data-mark={mark}>
          <span class="unseen">{mark}</span>
        </span>
      ),
    ];
  }
  const { isDealing, deal } = useDealing();
  const play = (): void => deal((signal) => playDailySudoku(date, level, signal));
  return (
    <DayGame kind={sudokuKind} dailies={dailies} date={date} level={level} onPlay={play}>
      <Segmented label="Level" options={LEVELS.map(option)} value={level} onChange={(each) => (chosen.value = each)} />
      {isDealing && <progress aria-label="Making the puzzle" />}
    </DayGame>
  );
}

export function DailyPage(): JSX.Element {
  const asked = route.value.query.get('date') ?? today();
  const date = isDay(asked) && asked <= today() ? asked : today();
  const [sudoku, code] = [useDailies(sudokuKind), useDailies(mastermindKind)];
  const streaks = [
    { ...sudokuKind, streak: sudoku.streak },
    { ...mastermindKind, streak: code.streak },
  ];
  function playCode(): void {
    openDailyCode(date);
    navigate('#/mastermind');
  }
  return (
    <div class="page daily">
      <div class="titled">
        <h1>Daily</h1>
        <ul class="streaks" aria-label="Streaks">
          {streaks.map(({ name, title, streak }) => (
            <li key={name}>
              <GameSign name={name} mark="won" /> {title}: <b>{streak > 0 ? inARow(streak) : 'no streak'}</b>
            </li>
          ))}
        </ul>
      </div>
      {asked !== date && (
        <p role="alert" class="problem-text">
          {isDay(asked) ? `The daily of ${dayName(asked)} is not out yet.` : 'The link’s date is not a day.'} Here is
          today’s.
        </p>
      )}
      <div class="stack">
        <h2>{date === today() ? 'Today' : dayName(date, { weekday: 'long', day: 'numeric', month: 'long' })}</h2>
        <DaySudoku dailies={sudoku} date={date} />
        <DayGame kind={mastermindKind} dailies={code} date={date} onPlay={playCode} />
      </div>
      <Calendar
        date={date}
        sudoku={sudoku}
        code={code}
        onPick={(day) => navigate(`#/daily?date=${day}`, { replace: true })}
      />
    </div>
  );
}
