import './sudoku.css';
import { CLASSIC, gridOf, type SudokuState } from '@deduce/core/sudoku';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { lazy } from '../../frame/lazy.tsx';
import { settings } from '../../storage/settings.ts';
import { useClock } from '../../storage/useClock.ts';
import { useHelp } from '../../storage/useHelp.ts';
import { useSavedGameLink } from '../../storage/useSavedGameLink.ts';
import { Game } from '../../ui/Game.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { keyOf, useKeys } from '../../ui/keyboard.ts';
import type { Drawing } from '../board/view.ts';
import { Field } from '../input/Field.tsx';
import { controls, dialog, session } from './game.ts';
import { closeGuide, guide } from '../hint/guide.ts';
import { boardKey } from '../input/keys.ts';
import { useMotion } from './motion.ts';
import { useOpening } from '../open/opening.ts';
import { Standing, togglePause } from './Standing.tsx';
import { pressHint, swapNoteStyle, toggleNotes, Tools } from './Tools.tsx';
import { useVerdict } from './useVerdict.ts';

const Dialogs = lazy(async () => (await import('../dialogs/Dialogs.tsx')).Dialogs);
const FaultCard = lazy(async () => (await import('../open/FaultCard.tsx')).FaultCard);
const GuideCard = lazy(async () => (await import('../hint/index.ts')).GuideCard);
const Sketch = lazy(async () => (await import('../hint/index.ts')).Sketch);
const CageCard = lazy(async () => (await import('../rules/index.ts')).CageCard);
const GameRules = lazy(async () => (await import('../rules/index.ts')).GameRules);
const TodaysPuzzle = lazy(async () => (await import('../../daily/TodaysPuzzle.tsx')).TodaysPuzzle);
const WinCard = lazy(async () => (await import('./WinCard.tsx')).WinCard);

/** A drawing of nothing: a won board shows none of the selection's highlights. */
const UNMARKED = {};

const LETTER_KEYS: Record<string, ((shift: boolean) => void) | undefined> = {
  n: (shift) => (shift ? swapNoteStyle() : toggleNotes()),
  h: (shift) => (shift ? guide.value?.walk.step(-1) : pressHint()),
  m: () => controls.marker.toggle(),
  p: togglePause,
  '?': () => (dialog.value = 'help'),
};

function onKey(event: KeyboardEvent): boolean {
  const { name, shift } = keyOf(event);
  if (session.paused.value && name !== 'p') return false;
  const action = name === 'escape' && guide.value !== undefined ? closeGuide : LETTER_KEYS[name];
  action?.(shift);
  return action !== undefined || boardKey(controls, event);
}

export function SudokuPage(): JSX.Element {
  useSavedGameLink(session);
  useOpening();
  useKeys(onKey);
  const state = session.state.value;
  const { variant } = state;
  const { id } = session.game.value;
  const { autoScan, showMistakes } = settings.value;
  const hasWon = controls.geometry.isWon(state.grid);
  useClock(session, !hasWon);
  useHelp(session, 'autoScan', autoScan);
  useHelp(session, 'mistakes', showMistakes);
  useMotion(id, state);
  useLayoutEffect(() => controls.reset(), [id]);

  // The news of a position, a win or a faulty puzzle, goes when it is closed or at the next move.
  const dismissed = useSignal<SudokuState>();
  const dismiss = (): void => void (dismissed.value = state);
  const hasNews = dismissed.value !== state;
  const history = session.history.value;
  const opening = useMemo(() => history, [id]);
  const verdict = useVerdict();
  const isFaulty = verdict !== undefined && verdict.status !== 'unique' && hasNews && history === opening && !hasWon;
  const [fault, setFault] = useState<Drawing>();

  const stated = variant.about?.solution;
  const solution = verdict?.status === 'unique' ? verdict.solution : stated ? gridOf(stated) : undefined;

  const guiding = guide.value;
  return (
    <Game
      name="Sudoku"
      class={hasWon ? 'won' : undefined}
      status={<Standing tellsWin={!hasNews} />}
      controls={<Tools />}
      cards={
        <>
          {guiding && <GuideCard guide={guiding} />}
          {session.isReturn.value && <TodaysPuzzle />}
          {hasWon && hasNews && !session.isReturn.value && <WinCard onClose={dismiss} />}
          {isFaulty && <FaultCard puzzle={state} verdict={verdict} onDraw={setFault} onClose={dismiss} />}
          {variant !== CLASSIC && !guiding && <CageCard />}
        </>
      }
    >
      {session.paused.value ? (
        <button type="button" class="curtain" onClick={togglePause}>
          <Icon name="play" /> Paused
        </button>
      ) : (
        <Field
          state={state}
          controls={controls}
          showsCandidates={autoScan}
          candidates={guiding?.candidates}
          drawing={guiding?.walk.scene.value.newest ?? (hasWon ? UNMARKED : fault)}
          solution={showMistakes ? solution : undefined}
        >
          {guiding && <Sketch geometry={controls.geometry} walk={guiding.walk} grid={state.grid} />}
        </Field>
      )}
      {dialog.value && <Dialogs />}
      {variant !== CLASSIC && <GameRules />}
    </Game>
  );
}
