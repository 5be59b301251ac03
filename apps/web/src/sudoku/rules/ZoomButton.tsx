import './zoom.css';
import type { Cell } from '@deduce/core/sudoku';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';
import { keyOf, useKeys } from '../../ui/keyboard.ts';
import { elementOf } from '../board/element.ts';
import type { Drawing } from '../board/view.ts';
import type { Controls } from '../input/controls.ts';

const isZoomed = signal(false);

function toggle(): void {
  isZoomed.value = !isZoomed.value;
}

/** Scrolls the board, and never the page. A cell that shows whole is left where it is, unless it is to be `centred`. */
function bringIntoView(cell: Cell, centred: boolean): void {
  const element = elementOf(cell);
  const field = element?.closest('.field');
  if (!element || !field) return;
  const [box, view] = [element.getBoundingClientRect(), field.getBoundingClientRect()];
  const gutter = Number.parseFloat(getComputedStyle(field).paddingTop);
  const shift = (before: number, after: number): number =>
    centred ? (before + after) / 2 : Math.min(0, before - gutter) + Math.max(0, after);
  field.scrollBy(
    shift(box.left - view.left, box.right - view.left - field.clientWidth),
    shift(box.top - view.top, box.bottom - view.top - field.clientHeight),
  );
}

/** Enlarges a big board within its box, where it scrolls. The view follows the cursor, and what a hint points at. */
export function ZoomButton({ controls, drawing }: { controls: Controls; drawing?: Drawing }): JSX.Element {
  const cursor = controls.cursor.value;
  const house = drawing?.houses?.map((each) => controls.geometry.houses[each]).at(0);
  const pointed = drawing?.cells?.at(0) ?? house?.[house.length >> 1];
  useKeys((event) => {
    const isAsked = keyOf(event).name === 'z';
    if (isAsked) toggle();
    return isAsked;
  });
  useLayoutEffect(() => bringIntoView(cursor, false), [cursor]);
  useLayoutEffect(() => bringIntoView(pointed ?? cursor, true), [isZoomed.value]);
  useLayoutEffect(() => {
    if (pointed !== undefined) bringIntoView(pointed, true);
  }, [pointed]);
  return (
    <button type="button" class="plain zoom" aria-label="Zoom" aria-pressed={isZoomed.value} onClick={toggle}>
      <Icon name="zoom" />
    </button>
  );
}
