import { capitalised } from '@deduce/core';
import type { JSX } from 'preact';
import { lazy } from '../../frame/lazy.tsx';
import { dayName, today } from '../../storage/daily.ts';
import { headingOf } from '../../storage/origin.ts';
import { settings } from '../../storage/settings.ts';
import { IconButton } from '../../ui/IconButton.tsx';
import { Status } from '../../ui/Status.tsx';
import { Timer } from '../../ui/Timer.tsx';
import { togglePause } from './actions.ts';
import { controls, dialog, session } from './game.ts';
import { guide } from '../hint/guide.ts';
import { gradeOf } from '../save/naming.ts';
import { scoreText } from '../input/speech.ts';
import { OrSum } from './OrSum.tsx';
import { hasLine } from './Tools.tsx';

const DayLevels = lazy(async () => (await import('../../daily/Levels.tsx')).DayLevels);
const NextPuzzle = lazy(async () => (await import('../../collections/NextPuzzle.tsx')).NextPuzzle);
const ZoomButton = lazy(async () => (await import('../rules/index.ts')).ZoomButton);

/** The status row: which game this is, its score and its clock. `tellsWin` is for when no card does. */
export function StatusRow({ tellsWin }: { tellsWin: boolean }): JSX.Element {
  const game = session.game.value;
  const { grid, variant } = session.state.value;
  const { geometry } = controls;
  const isPaused = session.paused.value;
  const { daily, entry, extra } = game;
  const hasWon = geometry.isWon(grid);
  const score = scoreText(geometry, grid);
  const next = tellsWin && hasWon && entry;
  const title = daily
    ? `${daily === today() ? 'Daily' : dayName(daily, { day: 'numeric', month: 'short' })}, ${extra.level}`
    : (headingOf(game) ?? variant.about?.title ?? capitalised(gradeOf(variant, extra.level) || 'Sudoku'));
  return (
    <>
      <Status
        title={tellsWin && hasWon ? 'You won' : title}
        aside={daily && <DayLevels game={game} />}
        onNew={() => (dialog.value = 'new')}
      >
        <span class={geometry.invalidCells(grid).length > 0 ? 'score problem-text' : 'score'}>
          {hasLine(variant) ? score : <OrSum>{score}</OrSum>}
        </span>
      </Status>
      {geometry.size > 9 && <ZoomButton controls={controls} drawing={guide.value?.walk.scene.value.newest} />}
      <span class="clock">
        {settings.value.showTimer && <Timer elapsed={() => session.elapsed()} />}
        {!next && (
          <IconButton icon={isPaused ? 'play' : 'pause'} label={isPaused ? 'Resume' : 'Pause'} onClick={togglePause} />
        )}
      </span>
      {next && <NextPuzzle entry={entry} short />}
    </>
  );
}
