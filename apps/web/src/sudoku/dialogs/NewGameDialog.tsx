import { type Level, levelsOf } from '@deduce/coach';
import { capitalised } from '@deduce/core';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { TodayCard } from '../../daily/TodayCard.tsx';
import { today } from '../../storage/daily.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { playDailySudoku, playNewSudoku } from '../open/deal.ts';
import { useDealing } from '../open/useDealing.ts';
import { closeDialog, controls, dialog, session } from '../play/game.ts';
import { LEVELS, sudokuKind } from '../save/kind.ts';
import { dealtKindOf, KindChoice } from './KindChoice.tsx';

const LEVEL_OPTIONS = LEVELS.map((level) => [level, capitalised(level)] as const);

export function NewGameDialog(): JSX.Element {
  const level = useSignal<Level>(session.game.value.extra.level ?? 'easy');
  const kind = useSignal(dealtKindOf(controls.geometry.variant));
  const levels = levelsOf(kind.value);
  const offered = levels.includes(level.value) ? level.value : levels[levels.length - 1];
  const { isDealing, deal, cancel } = useDealing();
  return (
    <Dialog title="New game" onClose={closeDialog}>
      <TodayCard
        kind={sudokuKind}
        level={offered}
        onPlay={() => deal((signal) => playDailySudoku(today(), offered, signal))}
        onLeave={closeDialog}
      />
      <Segmented
        label="Level"
        options={LEVEL_OPTIONS}
        value={offered}
        offered={levels}
        onChange={(to) => (level.value = to)}
      />
      <KindChoice kind={kind.value} onChange={(to) => (kind.value = to)} />
      <div class="dialog-main to-deal">
        {isDealing && <progress aria-label="Making a puzzle" />}
        <button
          type="button"
          class="primary"
          onClick={() =>
            isDealing ? cancel() : deal((signal) => playNewSudoku({ ...kind.value, level: offered }, signal))
          }
        >
          {isDealing ? 'Cancel' : 'Play'}
        </button>
      </div>
      <div class="other-ways">
        <button type="button" class="quiet" onClick={() => (dialog.value = 'open')}>
          Open…
        </button>
        <a class="button quiet" href="#/sudoku/photo" onClick={closeDialog}>
          From a photo
        </a>
        <a class="button quiet" href="#/sudoku/edit" onClick={closeDialog}>
          Create a puzzle
        </a>
        <button type="button" class="quiet" onClick={() => (dialog.value = 'examples')}>
          Examples
        </button>
      </div>
    </Dialog>
  );
}
