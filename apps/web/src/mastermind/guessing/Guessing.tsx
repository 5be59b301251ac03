import './slots.css';
import { counted, type Result } from '@deduce/core';
import { describeRounds, makeCode, roundsAgainst } from '@deduce/core/mastermind';
import type { CodeScan } from '@deduce/engine/mastermind';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { announce, announcement } from '../../frame/messages.ts';
import { changeSettings, settings as preferences } from '../../storage/settings.ts';
import { useHelp } from '../../storage/useHelp.ts';
import { type Key, keyOf, useKeys } from '../../ui/keyboard.ts';
import { ToolButton } from '../../ui/ToolButton.tsx';
import { Board } from '../board/Board.tsx';
import { introduction, session } from '../game.ts';
import { Keypad, keysBelow } from '../Keypad.tsx';
import { Table } from '../Table.tsx';
import { useCodeScan } from '../useCodeScan.ts';
import {
  cursor,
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
  escape: closeHint,
};

/** A key that edits the guess also brings the focus there, so that Enter then submits and presses no other button. */
function editKey({ name, digit }: Key): boolean {
  const last = session.state.value.settings.digits - 1;
  const to = { arrowleft: cursor.value - 1, arrowright: cursor.value + 1, home: 0, end: last }[name];
  if (digit !== undefined) typeDigit(digit);
  else if (name === 'backspace' || name === 'delete') removeDigit();
  else if (to !== undefined) cursor.value = Math.max(0, Math.min(last, to));
  else return false;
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
  const { clues, held, settings } = session.state.value;
  const { codeScan } = preferences.value;
  return (
    <>
      <Keypad keys={keysBelow(settings.symbols)} onPress={typeDigit} />
      <div class="tools">
        <ToolButton icon="erase" label="Erase" onClick={removeDigit} />
        <ToolButton icon="again" label="Reuse" roomy idle={clues.length === 0} onClick={reuseLast} />
        <ToolButton icon="lock" label="Hold" pressed={held[positionToHold()] ?? false} onClick={toggleHold} />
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

function describeScan(scan: Result<CodeScan>): string {
  if (!scan.ok) return `AutoScan is off: ${scan.error}.`;
  const { count, codes } = scan.value;
  return `${counted(count, 'code')} left${codes ? `: ${codes.map((code) => makeCode(code)).join(' ')}` : ''}`;
}

/** It must fit the board's foot, so many rounds are counted and not named. Their rows are marked. */
function warningOf(against: number[]): string {
  const rounds = against.length > 3 ? counted(against.length, 'round') : describeRounds(against);
  return `This cannot be the secret: it contradicts ${rounds}. You may still play it.`;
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
  const against = isScanning && !followsHint ? roundsAgainst(draft, clues) : [];
  const warning = against.length > 0 ? warningOf(against) : undefined;
  useEffect(() => {
    if (warning !== undefined) announce(`${announcement.peek()} ${warning}`);
  }, [warning]);

  const opening = clues.length === 0 ? introduction(state) : undefined;
  return (
    <Table controls={isPlaying && <Tools />} cards={isPlaying ? <HintCard /> : <Ending />}>
      <Board flagged={against} note={isScanning ? (scan ? describeScan(scan) : '') : opening} warning={warning}>
        <Slots possible={scan?.ok === true ? scan.value.positions : undefined} />
      </Board>
    </Table>
  );
}
