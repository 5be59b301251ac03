import { capitalised, counted } from '@deduce/core';
import './scoring.css';
import { checkFeedback, describeFeedback, type Feedback } from '@deduce/core/mastermind';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { announce } from '../../frame/messages.ts';
import { keyOf, useKeys } from '../../ui/keyboard.ts';
import { refusal, refuse, session } from '../game.ts';
import { Keypad } from '../Keypad.tsx';

const PARTS = ['inPlace', 'outOfPlace'] as const;
const NAMES = { inPlace: 'in place', outOfPlace: 'out of place' };

/** The score being typed. It starts blank, so that no stray tap can give one. */
export const typed = signal<Partial<Feedback>>({});

/** The part of it that the next number fills. */
const part = signal<keyof Feedback>('inPlace');

export function startScore(from: Partial<Feedback> = {}): void {
  typed.value = from;
  part.value = 'inPlace';
  refusal.value = '';
}

/** What the keypad is asking, or its answer once both parts are in. */
export function question(): string {
  const { inPlace, outOfPlace } = typed.value;
  if (inPlace !== undefined && outOfPlace !== undefined) return `${describeFeedback({ inPlace, outOfPlace })}.`;
  return `How many are ${NAMES[part.value]}?`;
}

/** Numbers fill the two parts in turn. The first always starts a new score, so that no half of an old one is left. */
function typeCount(count: number): void {
  const { digits } = session.state.value.settings;
  if (count > digits) return refuse(`That cannot be right: the code has only ${digits}.`);
  // With all in place none is out of place, and only a 0 can be meant to say so.
  const isFirst = part.value === 'inPlace' || (typed.value.inPlace === digits && count > 0);
  typed.value = isFirst
    ? { inPlace: count, ...(count === digits && { outOfPlace: 0 }) }
    : { ...typed.value, outOfPlace: count };
  refusal.value = '';
  announce(`${count} ${NAMES[isFirst ? 'inPlace' : 'outOfPlace']}.`);
  part.value = isFirst ? 'outOfPlace' : 'inPlace';
}

interface ScoringProps {
  /** The name of the button that gives the score. */
  action: string;
  onScore: (feedback: Feedback) => void;
}

/** The dock in which the player scores a guess: a number for each part, and then the button. */
export function Scoring({ action, onScore }: ScoringProps): JSX.Element {
  const { clues, settings } = session.state.value;
  function submit(): void {
    const { inPlace, outOfPlace } = typed.value;
    if (inPlace === undefined || outOfPlace === undefined) {
      part.value = inPlace === undefined ? 'inPlace' : 'outOfPlace';
      return refuse(`First say how many are ${NAMES[part.value]}.`);
    }
    const checked = checkFeedback({ inPlace, outOfPlace }, settings);
    if (checked.ok) return onScore(checked.value);
    part.value = 'inPlace';
    refuse(`That cannot be right: ${checked.error}.`);
  }
  useKeys((event) => {
    const { name, digit } = keyOf(event);
    if (digit !== undefined) typeCount(digit);
    else if (name === 'enter') submit();
    else if (name === 'backspace' || name === 'delete') startScore();
    else if (name === 'arrowleft' || name === 'arrowright') part.value = PARTS[name === 'arrowleft' ? 0 : 1];
    else return false;
    // Enter then gives the score, wherever the focus was.
    document.querySelector<HTMLElement>('.tools > .primary')?.focus();
    return true;
  });
  return (
    <>
      <Keypad of={Array.from({ length: settings.digits + 1 }, (_, count) => count)} onPress={typeCount} />
      <div class="tools">
        {PARTS.map((each) => (
          <button
            key={each}
            type="button"
            class="count"
            aria-label={`${capitalised(NAMES[each])}, ${typed.value[each] ?? 'blank'}`}
            aria-current={part.value === each}
            onClick={() => (part.value = each)}
          >
            <b>
              <i class={each === 'inPlace' ? 'pin in' : 'pin out'} /> {typed.value[each] ?? '?'}
            </b>
            {NAMES[each]}
          </button>
        ))}
        <button type="button" class="primary" title={`${counted(clues.length, 'round')} scored`} onClick={submit}>
          {action}
        </button>
      </div>
    </>
  );
}
