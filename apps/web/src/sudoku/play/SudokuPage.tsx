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
import { useKeys } from '../../ui/keyboard.ts';
import type { Drawing } from '../board/view.ts';
import { Field } from '../input/Field.tsx';
import { gameKey, togglePause } from './actions.ts';
import { controls, dialog, session } from './game.ts';
import { guide } from '../hint/guide.ts';
import { useMotion } from './motion.ts';
import { useOpening } from '../open/opening.ts';
import { StatusRow } from './StatusRow.tsx';
import { Tools } from './Tools.tsx';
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

export function SudokuPage(): JSX.Element {
  useSavedGameLink(session);
  useOpening();
  useKeys(gameKey);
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
      status={<StatusRow tellsWin={!hasNews} />}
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
