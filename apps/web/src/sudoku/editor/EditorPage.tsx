import { counted } from '@deduce/core';
import './editor.css';
import {
  clueCount,
  type Grid,
  makeGrid,
  makeSetup,
  type Position,
  startPosition,
  sudokuRules,
} from '@deduce/core/sudoku';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { announce, announcement, attempt } from '../../frame/messages.ts';
import { navigate, route } from '../../frame/route.ts';
import { settings } from '../../storage/settings.ts';
import { useSavedGameLink } from '../../storage/useSavedGameLink.ts';
import { Game } from '../../ui/Game.tsx';
import { isElsewhere, keyOf, useKeys } from '../../ui/keyboard.ts';
import { isRoomy } from '../../ui/roomy.ts';
import { Status } from '../../ui/Status.tsx';
import { Field } from '../input/Field.tsx';
import { ModeButton } from '../input/ModeButton.tsx';
import { searchProgress } from '../open/judging.ts';
import { showGame, startGame } from '../play/game.ts';
import { kindName } from '../save/naming.ts';
import { ZoomButton } from '../rules/ZoomButton.tsx';
import { DetailCard } from './DetailCard.tsx';
import { Dock } from './Dock.tsx';
import { draft, layer, showsTrue } from './draft.ts';
import type { Findings } from './findings.ts';
import { givens } from './givens.ts';
import { editorKey } from './keys.ts';
import { CONTROLS } from './layers.ts';
import { cautionOf, lineOf, qualified } from './line.ts';
import { MarkLayer } from './MarkLayer.tsx';
import { marks } from './marks.ts';
import { RegionMap } from './Pads.tsx';
import { paste } from './paste.ts';
import { PublishDialog } from './PublishDialog.tsx';
import { copyGame, RulesDialog } from './RulesDialog.tsx';
import { structureFault } from './structure.ts';
import { UNBEGUN, useFindings } from './useFindings.ts';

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

/** The draft as a puzzle. Fog lifts by the solution, so it is given the present one. */
function published(solution: Grid | undefined): Position {
  const { grid, variant } = draft.state.value;
  const about = variant.about?.fog && solution ? { ...variant.about, solution: makeGrid(solution) } : variant.about;
  return startPosition(makeSetup({ givens: grid, variant: { ...variant, about } }));
}

/** The true candidates. The last ones stay while the next are sought, so that the board does not blink. */
function usePossible({ possible, isBusy, isProblem }: Findings, cellCount: number): Uint16Array | undefined {
  const last = useRef<Uint16Array>(undefined);
  if (possible !== undefined || !isBusy || isProblem || last.current?.length !== cellCount) last.current = possible;
  return last.current;
}

export function EditorPage(): JSX.Element {
  useSavedGameLink(draft);
  useArrival();
  const open = useSignal<'rules' | 'share' | 'detail'>();
  const close = (): void => (open.value = undefined);
  useKeys((event) => {
    if (event.key === 'Escape' && open.value !== undefined) close();
    else if (keyOf(event).name === 't') open.value = 'rules';
    else return editorKey(event);
    return true;
  });
  const state = draft.state.value;
  const controls = CONTROLS[layer.value];
  const { geometry } = controls;
  // The searches go by the rules alone, so the typing of a title does not begin them again.
  const setup = makeSetup({ givens: state.grid, variant: { ...state.variant, about: undefined } });
  const puzzle = useMemo(() => sudokuRules.start(setup), [setup]);
  const fault = useMemo(() => structureFault(geometry), [state.variant]);
  const stoppedAt = useSignal<string>();
  const isStopped = stoppedAt.value === setup;
  const found = useFindings(fault ? undefined : puzzle, { isCurious: open.value === 'detail', isStopped });

  let findings = found ?? CHECKING;
  if (isStopped && findings.isBusy) findings = { ...findings, ...STOPPED, title: found?.title ?? 'Not checked' };
  // Regions are uneven for as long as they are being drawn, which is no cause for alarm.
  if (fault) findings = controls === CONTROLS.regions ? { ...fault, cells: [] } : { ...fault, isProblem: true };
  else findings = qualified(findings, geometry);
  const { title, isBusy, detail, solution } = findings;
  const line = lineOf(findings);
  const isAsked = open.value === 'detail' && (detail !== undefined || isBusy === true);
  const isBeside = isRoomy.value && state.variant.rules.length > 0 && (detail !== undefined || isBusy === true);
  const known = usePossible(findings, geometry.cellCount);
  const isWanted = controls !== CONTROLS.regions && (showsTrue.value || (isAsked && solution === undefined));
  const possible = isWanted ? known : undefined;
  // The verdict takes the place of the score after what a move did.
  useEffect(() => {
    if ((found && findings !== UNBEGUN) || fault || isStopped)
      announce(
        `${announcement
          .peek()
          .split('. ')[0]
          .replace(/\.\s*$/, '')}. ${title}.`,
      );
  }, [title]);
  useEffect(() => {
    if (open.value === 'detail' && !isAsked) close();
  });
  const kind = controls === marks ? marks.tool.title : kindName(puzzle.variant);
  const looks = [
    'editor',
    controls === marks && `marking gesture-${marks.tool.gesture}`,
    possible && !findings.possible && 'stale',
  ];

  return (
    <Game
      name="Create a puzzle"
      class={looks.filter(Boolean).join(' ')}
      status={
        <>
          <Status title={title}>
            {[
              kind,
              counted(clueCount(state.grid), state.variant.rules.length > 0 ? 'given' : 'clue'),
              findings.difficulty,
            ]
              .filter(Boolean)
              .join(' · ')}
          </Status>
          {geometry.size > 9 && <ZoomButton controls={controls} />}
          <button
            type="button"
            class="primary"
            disabled={fault !== undefined || (found === UNBEGUN && clueCount(state.grid) === 0)}
            onClick={() => {
              startGame(published(solution), { source: 'editor' });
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
            <p class={line.isProblem ? 'problem-text' : undefined} tabIndex={0}>
              {line.text}
              {found === undefined && line.text === '' && searchProgress}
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
            {detail && (
              <button type="button" class="quiet" onClick={() => (open.value = 'detail')}>
                Show
              </button>
            )}
            {/* The findings need the room, so the mode shows only when a tap would write. */}
            {controls === givens && givens.manner.clicks !== 'select' && <ModeButton mode={givens.manner.clicks} />}
          </section>
          <Dock onRules={() => (open.value = 'rules')} onShare={() => (open.value = 'share')} />
        </>
      }
      cards={(isAsked || isBeside) && <DetailCard findings={findings} onClose={isAsked ? close : undefined} />}
    >
      <Field
        state={{ ...state, givens: state.grid }}
        controls={controls}
        showsCandidates={
          settings.value.autoScan && !fault && controls === givens && !isWanted && state.variant.rules.length === 0
        }
        candidates={possible}
        drawing={{ cells: line.cells }}
      >
        {controls === CONTROLS.regions && <RegionMap geometry={geometry} />}
        {controls === marks && <MarkLayer />}
      </Field>
      {open.value === 'rules' && <RulesDialog onClose={close} />}
      {open.value === 'share' && (
        <PublishDialog
          puzzle={fault ? undefined : published(solution)}
          solution={solution}
          caution={cautionOf(findings)}
          onClose={close}
        />
      )}
    </Game>
  );
}
