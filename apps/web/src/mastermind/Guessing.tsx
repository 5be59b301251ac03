import { type Clue, type Code, describeRounds, makeCode, roundsAgainst } from '@deduce/core/mastermind';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce, announcement, attempt } from '../frame/messages.ts';
import { changeSettings, settings as preferences } from '../storage/settings.ts';
import { Card } from '../ui/Card.tsx';
import { Icon } from '../ui/Icon.tsx';
import { type Key, keyOf, useKeys } from '../ui/keyboard.ts';
import { ToolButton } from '../ui/ToolButton.tsx';
import { counted } from '../ui/words.ts';
import { jobWorker } from '../workers/client.ts';
import {
  cursor,
  introduction,
  refusal,
  removeDigit,
  session,
  setDraft,
  spoken,
  submitGuess,
  typeDigit,
} from './game.ts';
import { Rounds } from './Rounds.tsx';
import { Slots } from './Slots.tsx';
import { Table } from './Table.tsx';
import { useCodeScan } from './useCodeScan.ts';

/** A key that edits the guess also brings the focus there, so that Enter then submits and presses no other button. */
function editKey({ name, digit }: Key): boolean {
  const { digits } = session.state.value.settings;
  const step = { arrowleft: -1, arrowright: 1 }[name];
  if (digit !== undefined) typeDigit(digit);
  else if (name === 'backspace' || name === 'delete') removeDigit();
  else if (step !== undefined) cursor.value = Math.max(0, Math.min(digits - 1, cursor.value + step));
  else return false;
  document.querySelector<HTMLElement>(`[data-slot="${Math.min(cursor.value, digits - 1)}"]`)?.focus();
  return true;
}

function Keypad(): JSX.Element {
  const { symbols } = session.state.value.settings;
  return (
    // A click leaves the focus alone, so Enter still submits.
    <div
      class="keypad"
      role="group"
      aria-label="Keypad"
      data-repeat="digit"
      onMouseDown={(event) => event.preventDefault()}
    >
      {Array.from({ length: symbols }, (_, digit) => (
        <button key={digit} type="button" onClick={() => typeDigit(digit)}>
          <span class="peg" data-digit={digit}>
            {digit}
          </span>
        </button>
      ))}
    </div>
  );
}

/** The player guesses the computer's secret. */
export function Guessing(): JSX.Element {
  const state = session.state.value;
  const { clues, draft, settings } = state;
  const { codeScan } = preferences.value;
  const scan = useCodeScan(codeScan);
  const hint = useSignal<{ clues: readonly Clue[]; text: string; guess?: Code }>();
  const against = codeScan ? roundsAgainst(draft, clues) : [];
  const warning =
    against.length > 0
      ? `This guess cannot be the secret: it contradicts ${describeRounds(against)}. You may still play it.`
      : '';
  useEffect(() => {
    if (warning !== '') announce(`${announcement.peek()} ${warning}`);
  }, [warning]);

  async function askHint(): Promise<void> {
    const found = await jobWorker.run((api) => api.hintCode(settings, clues));
    if (found.ok && hint.value?.clues !== clues) session.countHint();
    hint.value = found.ok
      ? { clues, guess: found.value.guess, text: `${spoken(found.value.guess)} ${found.value.reason}.` }
      : { clues, text: `Hints are off: ${found.error}.` };
    announce(hint.value.text);
  }

  useKeys((event) => {
    const key = keyOf(event);
    if (key.name === 'enter') submitGuess();
    else if (key.name === 'h') attempt(askHint());
    else return editKey(key);
    return true;
  });

  const shownHint = hint.value?.clues === clues ? hint.value : undefined;
  const suggested = shownHint?.guess;
  return (
    <Table
      cards={
        shownHint && (
          <Card title="Hint" onClose={() => (hint.value = undefined)}>
            <p>{shownHint.text}</p>
            {suggested && (
              <button
                type="button"
                onClick={() => {
                  setDraft(suggested);
                  hint.value = undefined;
                }}
              >
                Use this guess
              </button>
            )}
          </Card>
        )
      }
      controls={
        <>
          <Keypad />
          <div class="tools">
            <ToolButton icon="erase" label="Erase" repeat="erase" onClick={removeDigit} />
            <ToolButton
              icon="again"
              label="Reuse last"
              idle={clues.length === 0}
              onClick={() => clues.length > 0 && setDraft(clues[clues.length - 1].guess)}
            />
            <ToolButton
              icon="scan"
              label="AutoScan"
              on={codeScan}
              onClick={() => changeSettings({ codeScan: !codeScan })}
            />
            <ToolButton icon="hint" label="Hint" onClick={() => attempt(askHint())} />
            <button type="button" class="tool primary" onClick={submitGuess}>
              <Icon name="play" />
              Guess
            </button>
          </div>
        </>
      }
    >
      {clues.length === 0 && <p class="muted opening">{introduction(state)}</p>}
      <Rounds clues={clues} flagged={against} />
      <Slots possible={scan?.ok === true ? scan.value.positions : undefined} />
      {scan && (
        <p class="codes-left">
          {scan.ok ? `${counted(scan.value.count, 'code')} left` : `AutoScan is off: ${scan.error}.`}
          {scan.ok && scan.value.codes && `: ${scan.value.codes.map((code) => makeCode(code)).join(' ')}`}
        </p>
      )}
      {(refusal.value || warning) && <p class="problem-text notice">{refusal.value || warning}</p>}
    </Table>
  );
}
