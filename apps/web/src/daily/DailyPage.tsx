import { capitalised } from '@deduce/core';
import '../games/listing.css';
import './daily.css';
import type { Level } from '@deduce/coach';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { attempt } from '../frame/messages.ts';
import { navigate, route } from '../frame/route.ts';
import { openDailyCode } from '../mastermind/game.ts';
import { mastermindKind } from '../mastermind/kind.ts';
import { fetchCards, fetchGame } from '../storage/database/games.ts';
import { dayName, today } from '../storage/daily.ts';
import type { GameResult } from '../storage/results.ts';
import type { GameKind } from '../storage/saved-game.ts';
import { useStored } from '../storage/useStored.ts';
import { playDailySudoku } from '../sudoku/open/deal.ts';
import { LEVELS, sudokuKind } from '../sudoku/save/kind.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { Calendar, Mark, type Track } from './Calendar.tsx';
import { isDay, streakOn } from './days.ts';
import { describeResult } from './share.ts';
import { ShareButton } from './ShareButton.tsx';
import { type Dailies, inARow, useDailies } from './useDailies.ts';

type Standing = Track & Dailies & { kind: GameKind; started: { id: string; daily?: string }[] };

function useStanding(kind: GameKind): Standing {
  const dailies = useDailies(kind);
  const started =
    useStored(kind, async () => (await fetchCards(kind)).filter(({ daily }) => daily !== undefined)) ?? [];
  function markOf(date: string): ReturnType<Track['markOf']> {
    if (dailies.won.has(date)) return 'won';
    if (dailies.results.some(({ daily }) => daily === date)) return 'lost';
    return started.some(({ daily }) => daily === date) ? 'started' : undefined;
  }
  return { ...dailies, kind, name: kind.name, title: kind.title, started, markOf };
}

interface DayGameProps {
  standing: Standing;
  result: GameResult | undefined;
  isStarted: boolean;
  onPlay: () => void;
  children?: ComponentChildren;
}

function DayGame({ standing, result, isStarted, onPlay, children }: DayGameProps): JSX.Element {
  const { kind, won } = standing;
  return (
    <section class="panel day-game" aria-label={kind.title}>
      <div class="titled">
        <div class="spacer">
          <h3>
            <Mark name={kind.name} mark="won" /> {kind.title}
          </h3>
          <small>{result ? describeResult(result) : isStarted ? 'Started' : 'Not played'}</small>
        </div>
        {result && <ShareButton kind={kind} result={result} streak={streakOn(won, result.daily ?? '')} />}
        <button type="button" class={result ? undefined : 'primary'} onClick={onPlay}>
          {result ? 'Open' : isStarted ? 'Continue' : 'Play'}
        </button>
      </div>
      {children}
    </section>
  );
}

/** Each level has a daily of its own, and any of them makes the day. */
function DaySudoku({ standing, date }: { standing: Standing; date: string }): JSX.Element {
  const results = standing.results.filter(({ daily }) => daily === date);
  const ids = standing.started.filter(({ daily }) => daily === date).map(({ id }) => id);
  const started = useStored(ids.join(), () => Promise.all(ids.map((id) => fetchGame(sudokuKind, id))));
  const startedLevels = (started ?? []).map((game) => game?.extra.level);
  const chosen = useSignal(route.value.query.get('level'));
  const likely = [chosen.value, startedLevels[0], (results[0] ?? standing.results.at(-1))?.group];
  const level = likely.find((each): each is Level => LEVELS.includes(each as Level)) ?? 'easy';
  const dealing = useSignal<AbortController>();
  useEffect(() => (): void => dealing.peek()?.abort(), []);
  function play(): void {
    dealing.value?.abort();
    const { signal } = (dealing.value = new AbortController());
    attempt(playDailySudoku(date, level, signal).finally(() => signal.aborted || (dealing.value = undefined)));
  }
  return (
    <DayGame
      standing={standing}
      result={results.find(({ group }) => group === level)}
      isStarted={startedLevels.includes(level)}
      onPlay={play}
    >
      <Segmented
        label="Level"
        options={LEVELS.map((each) => [each, capitalised(each)] as const)}
        value={level}
        onChange={(each) => (chosen.value = each)}
      />
      {dealing.value && <progress aria-label="Making the puzzle" />}
    </DayGame>
  );
}

export function DailyPage(): JSX.Element {
  const asked = route.value.query.get('date') ?? today();
  const date = isDay(asked) && asked <= today() ? asked : today();
  const standings = [useStanding(sudokuKind), useStanding(mastermindKind)];
  const [sudoku, code] = standings;
  function playCode(): void {
    openDailyCode(date);
    navigate('#/mastermind');
  }
  return (
    <div class="page daily">
      <div class="titled">
        <h1>Daily</h1>
        <ul class="streaks" aria-label="Streaks">
          {standings.map(({ name, title, streak }) => (
            <li key={name}>
              <Mark name={name} mark="won" /> {title}: <b>{streak > 0 ? inARow(streak) : 'no streak'}</b>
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
      <Calendar date={date} tracks={standings} onPick={(day) => navigate(`#/daily?date=${day}`, { replace: true })} />
      <div class="stack">
        <h2>{date === today() ? 'Today' : dayName(date, { weekday: 'long', day: 'numeric', month: 'long' })}</h2>
        <DaySudoku standing={sudoku} date={date} />
        <DayGame
          standing={code}
          result={code.results.find(({ daily }) => daily === date)}
          isStarted={code.markOf(date) === 'started'}
          onPlay={playCode}
        />
      </div>
    </div>
  );
}
