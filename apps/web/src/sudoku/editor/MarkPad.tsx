import { isInDigits, isTypingOptional, ruleSentence, symbolOf } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { keypadOf } from '../input/Keypad.tsx';
import { HOW } from './gestures.ts';
import { pen } from './pen.ts';

const FIGURES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

/** How the present tool is used. */
export function toolHelp(): string {
  const { how, gesture, typed } = pen.tool;
  const value = typed && (typed.usual ? ` The keys change its ${typed.field}.` : ` Then type its ${typed.field}.`);
  return (how ?? HOW[gesture]) + (value ?? '');
}

function wordKey(name: string, onClick: () => void, more?: Record<`aria-${string}`, boolean>): JSX.Element {
  return (
    <button key={name} type="button" class="word" onClick={onClick} {...more}>
      {name}
    </button>
  );
}

/** The keys for the values that the present tool takes. */
export function MarkPad(): JSX.Element {
  const { geometry, tool, trace, choices } = pen;
  const { typed, title, isDirected } = tool;
  const work = pen.work.value;
  // It is as tall as the keypad of a large grid, so that the board stays put.
  const rows = Math.max(2, Number(keypadOf(geometry)['data-rows']));
  const words = [
    ...Object.entries(choices).map(([choice, name]) =>
      wordKey(name, () => pen.choose(choice), { 'aria-pressed': choice === trace.choice }),
    ),
    isDirected && wordKey('Reverse', () => pen.reverse(), { 'aria-disabled': !work }),
    typed && isTypingOptional(pen.type.value) && wordKey(`No ${typed.field}`, () => pen.untype()),
  ].filter(Boolean);
  if (typed === undefined) {
    return (
      <div class="keypad mark-pad wordy" role="group" aria-label={title} data-rows={rows}>
        <p>
          <b>{title}.</b> {work?.rule && !work.takes ? ruleSentence(work.rule, geometry) : toolHelp()}
        </p>
        {words.length > 0 && <div>{words}</div>}
      </div>
    );
  }
  const keys = isInDigits(typed) ? geometry.digits : FIGURES;
  const across = Math.ceil(keys.length / (keys.length > 12 ? 3 : 2));
  return (
    <div class="keypad mark-pad" role="group" aria-label={title} data-rows={rows}>
      <div class="figures-of-mark" style={{ '--keys': `${across}` }}>
        {keys.map((key) => (
          <button key={key} type="button" onClick={() => pen.enter(key)}>
            {key === 0 ? 0 : symbolOf(key)}
          </button>
        ))}
      </div>
      {(words.length > 0 || tool.chosen) && <div>{words}</div>}
    </div>
  );
}
