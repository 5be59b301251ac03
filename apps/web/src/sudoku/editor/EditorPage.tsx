import { capitalised, counted } from '@deduce/core';
import './editor.css';
import { clueCount } from '@deduce/core/sudoku';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { settings } from '../../storage/settings.ts';
import { useSavedGameLink } from '../../storage/useSavedGameLink.ts';
import { Game } from '../../ui/Game.tsx';
import { keyOf, useKeys } from '../../ui/keyboard.ts';
import { isRoomy } from '../../ui/roomy.ts';
import { Status } from '../../ui/Status.tsx';
import { Field } from '../input/Field.tsx';
import { showGame, startGame } from '../play/game.ts';
import { kindName } from '../save/naming.ts';
import { ZoomButton } from '../rules/ZoomButton.tsx';
import { DetailCard } from './DetailCard.tsx';
import { Dock } from './Dock.tsx';
import { draft, layer, published, showsTrue } from './draft.ts';
import { FindingsLine } from './FindingsLine.tsx';
import { givens } from './givens.ts';
import { editorKey } from './keys.ts';
import { CONTROLS } from './layers.ts';
import { cautionOf, lineOf } from './line.ts';
import { MarkLayer } from './MarkLayer.tsx';
import { marks } from './marks.ts';
import { RegionMap } from './Pads.tsx';
import { pen } from './pen.ts';
import { PublishDialog } from './PublishDialog.tsx';
import { RulesDialog } from './RulesDialog.tsx';
import { useArrival } from './useArrival.ts';
import { useCheck } from './useCheck.ts';
import { useUndoneWords } from './useUndoneWords.ts';

export function EditorPage(): JSX.Element {
  useSavedGameLink(draft);
  useArrival();
  useUndoneWords();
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
  const check = useCheck(open.value === 'detail');
  const { findings, isSound } = check;
  const { title, solution, difficulty } = findings;
  const hasRules = state.variant.rules.length > 0;
  const hasDetail = findings.detail !== undefined || findings.isBusy === true;
  const isAsked = open.value === 'detail' && hasDetail;
  const isBeside = isRoomy.value && hasRules && hasDetail;
  const isWanted = controls !== CONTROLS.regions && (showsTrue.value || (isAsked && solution === undefined));
  const possible = isWanted ? check.possible : undefined;
  useEffect(() => {
    if (open.value === 'detail' && !isAsked) close();
  });
  const clues = clueCount(state.grid);
  const kind = controls === marks ? pen.tool.title : kindName(state.variant);
  const looks = [
    'editor',
    controls === marks && `marking gesture-${pen.tool.gesture}`,
    possible && !findings.possible && 'stale',
  ];

  return (
    <Game
      name="Create a puzzle"
      class={looks.filter(Boolean).join(' ')}
      status={
        <>
          <Status title={title}>
            {capitalised([kind, counted(clues, hasRules ? 'given' : 'clue'), difficulty].filter(Boolean).join(' · '))}
          </Status>
          {geometry.size > 9 && <ZoomButton controls={controls} />}
          <button
            type="button"
            class="primary"
            disabled={!isSound || (check.isUnbegun && clues === 0)}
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
          <FindingsLine check={check} onShow={() => (open.value = 'detail')} />
          <Dock onRules={() => (open.value = 'rules')} onShare={() => (open.value = 'share')} />
        </>
      }
      cards={(isAsked || isBeside) && <DetailCard findings={findings} onClose={isAsked ? close : undefined} />}
    >
      <Field
        state={{ ...state, givens: state.grid }}
        controls={controls}
        showsCandidates={settings.value.autoScan && isSound && controls === givens && !isWanted && !hasRules}
        candidates={possible}
        drawing={{ cells: lineOf(findings).cells }}
      >
        {controls === CONTROLS.regions && <RegionMap geometry={geometry} />}
        {controls === marks && <MarkLayer />}
      </Field>
      {open.value === 'rules' && <RulesDialog onClose={close} />}
      {open.value === 'share' && (
        <PublishDialog
          puzzle={isSound ? published(solution) : undefined}
          solution={solution}
          caution={cautionOf(findings)}
          onClose={close}
        />
      )}
    </Game>
  );
}
