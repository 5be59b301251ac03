import './editor.css';
import { BLANK, clueCount, emptyGrid, startPosition } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { announce, announcement, attempt } from '../../frame/messages.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { useSavedGameLink } from '../../storage/useSavedGameLink.ts';
import { Game } from '../../ui/Game.tsx';
import { isElsewhere, keyOf, useKeys } from '../../ui/keyboard.ts';
import { Status } from '../../ui/Status.tsx';
import { ToolButton } from '../../ui/ToolButton.tsx';
import { counted } from '../../ui/words.ts';
import { focusCell } from '../board/element.ts';
import { Field } from '../Field.tsx';
import { session, showGame, startGame } from '../game.ts';
import { Keypad, UndoRedo } from '../Keypad.tsx';
import { boardKey } from '../keys.ts';
import { controls, draft } from './draft.ts';
import { paste, pasteClipboard } from './paste.ts';
import { useFindings } from './useFindings.ts';

function onKey(event: KeyboardEvent): boolean {
  const { name } = keyOf(event);
  // Many a number pad has a comma for its dot.
  if (['.', ',', ' '].includes(name)) controls.enter(BLANK);
  else if (name === 'backspace' || name === 'delete') controls.erase(name === 'backspace');
  else return boardKey(controls, event);
  return true;
}

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (isElsewhere(event) || text.trim() === '') return;
  event.preventDefault();
  attempt(paste(text));
}

function playDraft(): void {
  startGame(startPosition(draft.state.value.grid), { source: 'editor' });
  showGame();
}

function Tools(): JSX.Element {
  const { autoScan } = settings.value;
  const fromGame = (): void => controls.replace(session.state.value.givens, 'Givens copied.');
  return (
    <div class="tools">
      <UndoRedo controls={controls} />
      <ToolButton icon="close" label="Clear" onClick={() => controls.replace(emptyGrid(), 'Cleared.')} />
      <ToolButton icon="scan" label="AutoScan" on={autoScan} onClick={() => changeSettings({ autoScan: !autoScan })} />
      <ToolButton icon="paste" label="Paste" onClick={() => attempt(pasteClipboard())} />
      <ToolButton icon="again" label="From game" onClick={fromGame} />
    </div>
  );
}

export function EditorPage(): JSX.Element {
  useSavedGameLink(draft);
  useKeys(onKey);
  useLayoutEffect(() => {
    controls.select(controls.cursor.value);
    focusCell(controls.cursor.value);
    addEventListener('paste', onPaste);
    return (): void => removeEventListener('paste', onPaste);
  }, []);
  const state = draft.state.value;
  const clues = clueCount(state.grid);
  const findings = useFindings(state.grid);
  const title = findings?.title ?? 'Checking';
  // The verdict takes the place of the score after what a move did.
  useEffect(() => {
    if (findings !== undefined && clues > 0) announce(`${announcement.peek().split('. ')[0]}. ${title}.`);
  }, [title]);

  return (
    <Game
      name="Create a puzzle"
      class="editor"
      status={
        <>
          <Status title={title}>{[counted(clues, 'clue'), findings?.difficulty].filter(Boolean).join(' · ')}</Status>
          <button type="button" class="primary" disabled={clues === 0} onClick={playDraft}>
            Play it
          </button>
        </>
      }
      controls={
        <>
          <section class={`findings ${findings?.isProblem === true ? 'problem-text' : ''}`} aria-label={title}>
            {findings?.text}
          </section>
          <Keypad controls={controls} blank={{ icon: 'skip', label: 'Leave blank' }} />
          <Tools />
        </>
      }
    >
      <Field
        state={{ ...state, givens: state.grid }}
        controls={controls}
        showsCandidates={settings.value.autoScan}
        drawing={{ cells: findings?.cells }}
      />
    </Game>
  );
}
