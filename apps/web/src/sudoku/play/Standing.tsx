import { capitalised } from '@deduce/core';
import type { JSX } from 'preact';
import { lazy } from '../../frame/lazy.tsx';
import { announce } from '../../frame/messages.ts';
import { headingOf } from '../../storage/origin.ts';
import { settings } from '../../storage/settings.ts';
import { IconButton } from '../../ui/IconButton.tsx';
import { Status } from '../../ui/Status.tsx';
import { Timer } from '../../ui/Timer.tsx';
import { controls, dialog, session } from './game.ts';
import { guide } from '../hint/guide.ts';
import { gradeOf } from '../save/naming.ts';
import { scoreText } from '../input/speech.ts';

const ZoomButton = lazy(async () => (await import('../rules/index.ts')).ZoomButton);

export function togglePause(): void {
  session.pause(!session.paused.value);
  announce(session.paused.value ? 'Paused.' : 'Resumed.');
}

/** The status row: which game this is, its score and its clock. `tellsWin` is for when no card does. */
export function Standing({ tellsWin }: { tellsWin: boolean }): JSX.Element {
  const game = session.game.value;
  const { grid, variant } = session.state.value;
  const { geometry } = controls;
  const isPaused = session.paused.value;
  const title = variant.about?.title ?? headingOf(game) ?? capitalised(gradeOf(variant, game.extra.level) || 'Sudoku');
  return (
    <>
      <Status title={tellsWin && geometry.isWon(grid) ? 'You won' : title} onNew={() => (dialog.value = 'new')}>
        <span class={geometry.invalidCells(grid).length > 0 ? 'score problem-text' : 'score'}>
          {scoreText(geometry, grid)}
        </span>
      </Status>
      {geometry.size > 9 && <ZoomButton controls={controls} drawing={guide.value?.walk.scene.value.newest} />}
      <span class="clock">
        {settings.value.showTimer && <Timer elapsed={() => session.elapsed()} />}
        <IconButton icon={isPaused ? 'play' : 'pause'} label={isPaused ? 'Resume' : 'Pause'} onClick={togglePause} />
      </span>
    </>
  );
}
