import type { JSX } from 'preact';
import { ModeButton } from '../input/ModeButton.tsx';
import { searchProgress } from '../open/judging.ts';
import { layer } from './draft.ts';
import { givens } from './givens.ts';
import { lineOf } from './line.ts';
import type { Check } from './useCheck.ts';

/** The line above the keypad, with the buttons that stop a search and show what it found. */
export function FindingsLine({ check, onShow }: { check: Check; onShow: () => void }): JSX.Element {
  const { setup, findings, awaitsVerdict, isStopped, toggleStop } = check;
  const { title, isBusy, detail } = findings;
  const line = lineOf(findings);
  return (
    <section class="dock-line findings" aria-label={title}>
      <p class={line.isProblem ? 'problem-text' : undefined} tabIndex={0}>
        {line.text}
        {awaitsVerdict && line.text === '' && searchProgress}
      </p>
      {isBusy && (
        <button
          key={`${setup} ${isStopped}`}
          type="button"
          class={isStopped ? 'quiet' : 'quiet belated'}
          onClick={toggleStop}
        >
          {isStopped ? 'Go on' : 'Stop'}
        </button>
      )}
      {detail && (
        <button type="button" class="quiet" onClick={onShow}>
          Show
        </button>
      )}
      {/* The findings need the room, so the mode shows only when a tap would write. */}
      {layer.value === 'givens' && givens.manner.clicks !== 'select' && <ModeButton mode={givens.manner.clicks} />}
    </section>
  );
}
