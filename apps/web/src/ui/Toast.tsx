import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { announce } from '../frame/messages.ts';

const SHOWN_MS = 10_000;

const current = signal<{ text: string; action: string; act: () => void }>();

/** Shows a line for a while, over the page, with one button. */
export function offer(text: string, action: string, act: () => void): void {
  current.value = { text, action, act };
  announce(`${text} ${action} is on offer.`);
}

/** Says what has just been done, such as "Bookmark deleted.", with a button that takes it back. */
export function offerUndo(text: string, undo: () => void): void {
  offer(text, 'Undo', () => {
    announce('Undone.');
    undo();
  });
  announce(`${text} This can be undone.`);
}

export function withdrawOffer(): void {
  current.value = undefined;
}

/** The offer on show. An open dialog draws it too, since nothing outside one can be pressed. */
export function Toast(): JSX.Element | null {
  const ref = useRef<HTMLDivElement>(null);
  const shown = current.value;
  useEffect(() => {
    const timer =
      shown && setInterval(() => ref.current?.matches(':hover, :focus-within') || withdrawOffer(), SHOWN_MS);
    return (): void => clearInterval(timer);
  }, [shown]);
  if (shown === undefined) return null;
  function accept(): void {
    withdrawOffer();
    shown?.act();
  }
  return (
    <div ref={ref} class="toast">
      <p>{shown.text}</p>
      <button type="button" class="plain" onClick={accept}>
        {shown.action}
      </button>
    </div>
  );
}
