import './sudoku.css';
import { isWon } from '@deduce/core/sudoku';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { lazy } from '../frame/lazy.tsx';
import { announce, attempt } from '../frame/messages.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { useClock } from '../storage/useClock.ts';
import { useSavedGameLink } from '../storage/useSavedGameLink.ts';
import { Card } from '../ui/Card.tsx';
import { Game } from '../ui/Game.tsx';
import { Icon } from '../ui/Icon.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { keyOf, useKeys } from '../ui/keyboard.ts';
import { Status } from '../ui/Status.tsx';
import { Timer } from '../ui/Timer.tsx';
import { ToolButton } from '../ui/ToolButton.tsx';
import { capitalised } from '../ui/words.ts';
import { jobWorker, scanWorker } from '../workers/client.ts';
import { useAnswer } from '../workers/useAnswer.ts';
import type { Drawing } from './board/view.ts';
import { MistakeCard, WinCard } from './Cards.tsx';
import { ColourTray } from './ColourTray.tsx';
import { Field } from './Field.tsx';
import { controls, dialog, paused, session } from './game.ts';
import { HintCard } from './HintCard.tsx';
import { closeHint, hint, pressHint } from './hints.ts';
import { Introduction } from './Introduction.tsx';
import { Keypad, UndoRedo } from './Keypad.tsx';
import { boardKey } from './keys.ts';
import { mistake } from './mistake.ts';
import { useOpening } from './opening.ts';
import { Score } from './Score.tsx';
import { faultOf } from './verdict.ts';

const Dialogs = lazy(async () => (await import('./dialogs/Dialogs.tsx')).Dialogs);

function togglePause(): void {
  paused.value = !paused.value;
  announce(paused.value ? 'Paused.' : 'Resumed.');
}

function toggleNotes(): void {
  controls.noteMode.value = !controls.noteMode.value;
  announce(`Note mode ${controls.noteMode.value ? 'on' : 'off'}.`);
}

const LETTER_KEYS: Record<string, (() => void) | undefined> = {
  n: toggleNotes,
  h: () => attempt(pressHint()),
  m: () => controls.marker.toggle(),
  p: togglePause,
  '?': () => (dialog.value = 'help'),
};

function onKey(event: KeyboardEvent): boolean {
  const key = keyOf(event).name;
  if (paused.value && key !== 'p') return false;
  if (key === 'escape') closeHint();
  const action = LETTER_KEYS[key];
  action?.();
  return action !== undefined || boardKey(controls, event);
}

function Standing(): JSX.Element {
  const { level } = session.game.value.extra;
  return (
    <>
      <Status title={capitalised(level ?? 'Sudoku')} onNew={() => (dialog.value = 'puzzles')}>
        <Score grid={session.state.value.grid} />
      </Status>
      <span class="clock">
        {settings.value.showTimer && <Timer elapsed={() => session.elapsed()} />}
        <IconButton
          icon={paused.value ? 'play' : 'pause'}
          label={paused.value ? 'Resume' : 'Pause'}
          onClick={togglePause}
        />
      </span>
    </>
  );
}

function Tools(): JSX.Element {
  const { autoScan } = settings.value;
  const { marker } = controls;
  if (marker.isOpen.value) return <ColourTray controls={controls} inert={paused.value} />;
  return (
    <>
      <Keypad controls={controls} inert={paused.value} />
      <div class="tools" inert={paused.value}>
        <UndoRedo controls={controls} />
        <ToolButton icon="pencil" label="Notes" pressed={controls.noteMode.value} onClick={toggleNotes} />
        <ToolButton
          icon="colour"
          label="Colour"
          roomy
          pressed={marker.highlight.value !== undefined}
          onClick={() => marker.toggle()}
        />
        <ToolButton
          icon="scan"
          label="AutoScan"
          on={autoScan}
          onClick={() => changeSettings({ autoScan: !autoScan })}
        />
        <ToolButton icon="more" label="More" onClick={() => (dialog.value = 'more')} />
        <ToolButton icon="hint" label="Hint" repeat="next" onClick={() => attempt(pressHint())} />
      </div>
    </>
  );
}

export function SudokuPage(): JSX.Element {
  useSavedGameLink(session);
  useOpening();
  useKeys(onKey);
  const state = session.state.value;
  const { id, setup, extra, cursor } = session.game.value;
  const hasWon = isWon(state.grid);
  useClock(session, !hasWon && !paused.value);
  useLayoutEffect(() => {
    controls.reset();
    paused.value = false;
  }, [id]);

  const verdict = useAnswer(setup, () => scanWorker.run((api) => api.examine(state.givens)))?.verdict;
  const appraisal = useAnswer(setup, () => jobWorker.run((api) => api.appraise(state.givens)));
  useEffect(() => {
    if (appraisal !== undefined && appraisal.level !== extra.level) session.changeExtra({ level: appraisal.level });
  }, [appraisal, id]);
  const dismissed = useSignal('');
  const fault = verdict && dismissed.value !== id && !hasWon ? faultOf(verdict) : undefined;
  useEffect(() => fault && announce(`${fault.title}. ${fault.text}`), [verdict]);

  const drawing: Drawing | undefined =
    hint.value?.stages[hint.value.shown - 1]?.drawing ?? mistake.value ?? (cursor === 0 ? fault : undefined);
  const showsCandidates = settings.value.autoScan || hint.value?.needsCandidates === true;
  return (
    <Game
      name="Sudoku"
      status={<Standing />}
      controls={
        <>
          <Introduction />
          <Tools />
        </>
      }
      cards={
        <>
          <HintCard />
          <MistakeCard />
          {hasWon && <WinCard appraisal={appraisal} />}
          {fault && (
            <Card title={fault.title} tone="problem" onClose={() => (dismissed.value = id)}>
              <p>{fault.text} You can still play it.</p>
            </Card>
          )}
        </>
      }
    >
      {paused.value ? (
        <button type="button" class="curtain" onClick={togglePause}>
          <Icon name="play" /> Paused
        </button>
      ) : (
        <Field state={state} controls={controls} showsCandidates={showsCandidates} drawing={drawing} />
      )}
      {dialog.value && <Dialogs />}
    </Game>
  );
}
