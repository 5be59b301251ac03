import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keepFocus } from './focus.ts';
import { Warnings } from './Warnings.tsx';

interface GameProps {
  /** The page's heading, for screen readers. */
  name: string;
  status: ComponentChildren;
  /** The board. */
  children: ComponentChildren;
  /** A `keypad` and a row of `tools`. */
  controls: ComponentChildren;
  /** `Card`s, the most urgent first. On a small screen the first takes the place of the controls. */
  cards?: ComponentChildren;
  class?: string;
}

/** Whether a dock is on the page. Warnings go there, so that they push nothing aside. */
export const hasDock = signal(false);

/** The layout of every page with a board: a status row, the board, and a dock that never moves. */
export function Game({ name, status, children, controls, cards, class: look = '' }: GameProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const release = ref.current && keepFocus(ref.current);
    hasDock.value = true;
    return (): void => {
      release?.();
      hasDock.value = false;
    };
  }, []);
  return (
    <div ref={ref} class={`game ${look}`}>
      <h1 class="unseen">{name}</h1>
      <div class="status">{status}</div>
      <div class="field">{children}</div>
      <div class="dock">
        <div class="controls">{controls}</div>
        <div class="cards">
          <Warnings />
          {cards}
        </div>
      </div>
    </div>
  );
}
