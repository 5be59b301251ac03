import { useSignal } from '@preact/signals';
import type { ComponentProps, JSX } from 'preact';
import { keyOf } from '../../ui/keyboard.ts';
import { Board } from './Board.tsx';
import { elementOf } from './element.ts';
import { cellAfterKey } from './arrows.ts';

/** A board to look at: the arrow keys walk over it, and a swipe scrolls the page. */
export function Diagram(props: Omit<ComponentProps<typeof Board>, 'cursor' | 'onFocus' | 'input'>): JSX.Element {
  const cursor = useSignal(0);
  const at = Math.min(cursor.value, props.geometry.cellCount - 1);
  function onKeyDown(event: KeyboardEvent): void {
    const to = cellAfterKey(props.geometry, at, keyOf(event).name);
    if (to === undefined) return;
    event.preventDefault();
    elementOf(to)?.focus();
  }
  return (
    <div onKeyDown={onKeyDown}>
      <Board {...props} cursor={at} onFocus={(cell) => (cursor.value = cell)} />
    </div>
  );
}
