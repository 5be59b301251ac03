import { counted } from '@deduce/core';
import './editor.css';
import { clueCount, makeSetup, sudokuRules } from '@deduce/core/sudoku';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { announce, announcement, attempt } from '../../frame/messages.ts';
import { navigate, route } from '../../frame/route.ts';
import { settings } from '../../storage/settings.ts';
import { useSavedGameLink } from '../../storage/useSavedGameLink.ts';
import { Game } from '../../ui/Game.tsx';
import { isElsewhere, useKeys } from '../../ui/keyboard.ts';
import { Status } from '../../ui/Status.tsx';
import { Field } from '../input/Field.tsx';
import { ModeButton } from '../input/ModeButton.tsx';
import { showGame, startGame } from '../play/game.ts';
import { kindName } from '../save/naming.ts';
import { ZoomButton } from '../rules/ZoomButton.tsx';
import { cages } from './cages.ts';
import { DetailCard } from './DetailCard.tsx';
import { CONTROLS, Dock, INSTRUCTIONS } from './Dock.tsx';
import { draft, layer } from './draft.ts';
import type { Findings } from './findings.ts';
import { givens } from './givens.ts';
import { editorKey } from './keys.ts';
import { RegionMap } from './Pads.tsx';
import { paste } from './paste.ts';
import { searchProgress } from '../open/judging.ts';
import { copyGame, RulesDialog } from './RulesDialog.tsx';
import { structureFault } from './structure.ts';
import { UNBEGUN, useFindings } from './useFindings.ts';

const UNFINISHED: Findings = { title: 'Drawing a cage', text: 'The sum needs another figure.', cells: [] };
const CHECKING: Findings = { title: 'Checking', text: '', cells: [], isBusy: true };
const STOPPED = { text: 'You stopped the search.', difficulty: undefined };

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (isElsewhere(event) || text.trim() === '') return;
  event.preventDefault();
  attempt(paste(text));
}

/** Starts on the givens, and with the game's puzzle if the address asks for it. */
function useArrival(): void {
  useLayoutEffect(() => {
    layer.value = 'givens';
    givens.moveTo(givens.cursor.value);
    addEventListener('paste', onPaste);
    return (): void => removeEventListener('paste', onPaste);
  }, []);
  useLayoutEffect(() => {
    if (route.value.query.get('from') !== 'game') return;
    copyGame();
    navigate('#/sudoku/edit', { replace: true });
  }, [route.value]);
}

export function EditorPage(): JSX.Element {
  useSavedGameLink(draft);
  useArrival();
  const open = useSignal<'rules' | 'detail'>();
  const close = (): void => (open.value = undefined);
  useKeys((event) => {
    if (event.key !== 'Escape' || open.value === undefined) return editorKey(event);
    close();
    return true;
  });
  const state = draft.state.value;
  const controls = CONTROLS[layer.value];
  const setup = makeSetup({ ...state, givens: state.grid });
  const puzzle = useMemo(() => sudokuRules.start(setup), [setup]);
  const fault = useMemo(() => structureFault(controls.geometry), [state.variant]);
  const stoppedAt = useSignal<string>();
  const isStopped = stoppedAt.value === setup;
  const found = useFindings(fault ? undefined : puzzle, { isCurious: open.value === 'detail', isStopped });

  let findings = found ?? CHECKING;
  if (isStopped && findings.isBusy) findings = { ...findings, ...STOPPED, title: found?.title ?? 'Not checked' };
  // Regions are uneven for as long as they are being drawn, which is no cause for alarm.
  if (fault) findings = controls === CONTROLS.regions ? { ...fault, cells: [] } : { ...fault, isProblem: true };
  if (controls === cages && cages.isSumUnfinished) findings = UNFINISHED;
  const { title, isProblem, isBusy, detail } = findings;
  const isDrawing = controls !== givens;
  const isQuiet = isDrawing && !fault && !isProblem;
  const showsDetail = open.value === 'detail' && !isDrawing && (detail !== undefined || isBusy === true);
  const possible = showsDetail ? detail?.possible : undefined;
  // The verdict takes the place of the score after what a move did.
  useEffect(() => {
    if (findings !== CHECKING && findings !== UNBEGUN) announce(`${announcement.peek().split('. ')[0]}. ${title}.`);
  }, [title]);
  useEffect(() => {
    if (open.value === 'detail' && !showsDetail) close();
  });

  return (
    <Game
      name="Create a puzzle"
      class="editor"
      status={
        <>
          <Status title={title}>
            {[kindName(puzzle.variant), counted(clueCount(state.grid), 'clue'), findings.difficulty]
              .filter(Boolean)
              .join(' · ')}
          </Status>
          {controls.geometry.size > 9 && <ZoomButton controls={controls} />}
          <button
            type="button"
            class="primary"
            disabled={fault !== undefined || (findings === UNBEGUN && clueCount(state.grid) === 0)}
            onClick={() => {
              startGame(puzzle, { source: 'editor' });
              showGame();
            }}
          >
            Play it
          </button>
        </>
      }
      controls={
        <>
          <section class="dock-line findings" aria-label={title}>
            <p class={isProblem ? 'problem-text' : undefined} tabIndex={0}>
              {(isQuiet ? undefined : findings.text) ?? INSTRUCTIONS[layer.value]}
              {findings === CHECKING && !isQuiet && searchProgress}
            </p>
            {isBusy && (
              <button
                key={`${setup} ${isStopped}`}
                type="button"
                class={isStopped ? 'quiet' : 'quiet belated'}
                onClick={() => (stoppedAt.value = isStopped ? undefined : setup)}
              >
                {isStopped ? 'Go on' : 'Stop'}
              </button>
            )}
            {!isBusy && detail && !isDrawing && (
              <button type="button" class="quiet" onClick={() => (open.value = 'detail')}>
                Show
              </button>
            )}
            {/* The findings need the room, so the mode shows only when a tap would write. */}
            {!isDrawing && givens.manner.clicks !== 'select' && <ModeButton mode={givens.manner.clicks} />}
          </section>
          <Dock onRules={() => (open.value = 'rules')} />
        </>
      }
      cards={showsDetail && <DetailCard findings={findings} onClose={close} />}
    >
      <Field
        state={{ ...state, givens: state.grid }}
        controls={controls}
        showsCandidates={settings.value.autoScan && !fault && !isDrawing && possible === undefined}
        candidates={possible}
        drawing={{ cells: isQuiet ? [] : findings.cells }}
      >
        {controls === CONTROLS.regions && <RegionMap geometry={controls.geometry} />}
      </Field>
      {open.value === 'rules' && <RulesDialog onClose={close} />}
    </Game>
  );
}
