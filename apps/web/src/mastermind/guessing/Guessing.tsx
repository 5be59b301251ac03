import './slots.css';
import { counted, type Result } from '@deduce/core';
import { isCrossed, makeCode, roundsAgainst } from '@deduce/core/mastermind';
import type { CodeScan } from '@deduce/engine/mastermind';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { announce, announcement } from '../../frame/messages.ts';
import { changeSettings, settings as preferences } from '../../storage/settings.ts';
import { useHelp } from '../../storage/useHelp.ts';
import { type Key, keyOf, useKeys } from '../../ui/keyboard.ts';
import { ToolButton } from '../../ui/ToolButton.tsx';
import { Board } from '../board/Board.tsx';
import { Pegs } from '../board/Pegs.tsx';
import { difficulty, refusal, session } from '../game.ts';
import { Keypad } from '../Keypad.tsx';
import { MastermindGame } from '../MastermindGame.tsx';
import { useCodeScan } from '../useCodeScan.ts';
import { introduction, isInColours } from '../words.ts';
import { crossIn, crossing, describeCrossing, toggleCrossing } from './crossing.ts';
import {
  briefly,
  cursor,
  fillDraft,
  moveToFirstBlank,
  positionToHold,
  removeDigit,
  reuseLast,
  submitGuess,
  toggleHold,
  typeDigit,
} from './draft.ts';
import { Ending } from './Ending.tsx';
import { closeHint, HintCard, hintedGuess, pressHint } from './HintCard.tsx';
import { Slots } from './Slots.tsx';

const ACTION_KEYS: Record<string, (() => void) | undefined> = {
  enter: submitGuess,
  ' ': toggleHold,
  r: reuseLast,
  h: pressHint,
  x: toggleCrossing,
  escape: () => (crossing.value ? toggleCrossing() : closeHint()),
};

/** A key that edits the guess also brings the focus there, so that Enter then submits and presses no other button. */
function editKey({ name, digit, shift }: Key): boolean {
  const last = session.state.value.settings.digits - 1;
  // While the keys cross out, every position is one step before the first.
  const from = crossing.value ? (crossing.value.position ?? -1) : cursor.value;
  const to = { arrowleft: from - 1, arrowright: from + 1, home: 0, end: last }[name];
  if (digit !== undefined) typeDigit(digit, shift);
  else if (name === 'backspace' || name === 'delete') removeDigit();
  else if (to === undefined) return false;
  else if (crossing.value) crossIn(to < 0 ? undefined : Math.min(last, to));
  else cursor.value = Math.max(0, Math.min(last, to));
  document
    .querySelectorAll<HTMLElement>('.slots > button')
    [Math.min(cursor.value, last)]?.focus({ preventScroll: true });
  return true;
}

function onKey(event: KeyboardEvent): boolean {
  if (session.state.value.status !== 'playing') return false;
  const key = keyOf(event);
  const action = ACTION_KEYS[key.name];
  action?.();
  return action !== undefined || editKey(key);
}

function Tools(): JSX.Element {
  const state = session.state.value;
  const { clues, held, settings } = state;
  const { position } = crossing.value ?? { position: cursor.value < held.length ? cursor.value : undefined };
  const { codeScan } = preferences.value;
  return (
    <>
      <Keypad of={settings} onPress={typeDigit} isCrossed={(digit) => isCrossed(state, digit, position)} />
      <div class="tools guess-tools">
        <ToolButton icon="erase" label="Erase" onClick={removeDigit} />
        <ToolButton icon="lock" label="Hold" pressed={held[positionToHold()] ?? false} onClick={toggleHold} />
        <ToolButton icon="strike" label="Cross out" pressed={crossing.value !== undefined} onClick={toggleCrossing} />
        <ToolButton
          icon="scan"
          label="AutoScan"
          on={codeScan}
          onClick={() => changeSettings({ codeScan: !codeScan })}
        />
        <ToolButton icon="hint" label="Hint" onClick={pressHint} />
        <button type="button" class="primary" title={`Round ${clues.length + 1}`} onClick={submitGuess}>
          Guess
        </button>
      </div>
    </>
  );
}

function describeScan(scan: Result<CodeScan>): ComponentChildren {
  if (!scan.ok) return `AutoScan is off: ${scan.error}.`;
  const { count, codes } = scan.value;
  const list = codes?.map((code) => [' ', isInColours() ? <Pegs code={code} /> : makeCode(code)]);
  return [`${counted(count, 'code')} left`, list && ':', list];
}

/** The player guesses the computer's secret. */
export function Guessing(): JSX.Element {
  const state = session.state.value;
  const { clues, draft, status } = state;
  const { id } = session.game.value;
  const isPlaying = status === 'playing';
  const isScanning = preferences.value.codeScan && isPlaying;
  const scan = useCodeScan(isScanning);
  useHelp(session, 'autoScan', isScanning);
  useKeys(onKey);
  useLayoutEffect(() => {
    moveToFirstBlank();
    announce(clues.length === 0 ? introduction(state) : `Back at your game, after ${counted(clues.length, 'round')}.`);
  }, [id]);

  // A hint may be a code that cannot win, and a player who follows it has made no slip.
  const hinted = hintedGuess();
  const followsHint = hinted && draft.every((digit, position) => digit === null || digit === hinted[position]);
  const { hard } = difficulty.current.value;
  const isRefused = hard && refusal.value !== '' && !draft.includes(null);
  const against = isRefused || (isScanning && !followsHint) ? roundsAgainst(draft, clues) : [];
  const warning =
    isScanning && against.length > 0 && crossing.value === undefined
      ? `This cannot be the secret: it contradicts ${briefly(against)}.${hard ? '' : ' You may still play it.'}`
      : undefined;
  useEffect(() => {
    if (warning !== undefined) announce(`${announcement.peek()} ${warning}`);
  }, [warning]);

  const opening = clues.length === 0 && isPlaying ? introduction(state) : undefined;
  const note =
    crossing.value && isPlaying ? describeCrossing() : isScanning ? (scan ? describeScan(scan) : '') : opening;
  return (
    <MastermindGame controls={isPlaying && <Tools />} cards={isPlaying ? <HintCard /> : <Ending />}>
      <Board flagged={against} note={note} warning={warning} onReuse={isPlaying ? fillDraft : undefined}>
        <Slots possible={scan?.ok === true ? scan.value.positions : undefined} />
      </Board>
    </MastermindGame>
  );
}
