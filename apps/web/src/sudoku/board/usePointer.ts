import type { Cell } from '@deduce/core/sudoku';
import { useRef } from 'preact/hooks';
import { cellOf, elementOf, focusCell } from './element.ts';

/** What a pointer does on the board. */
export interface BoardInput {
  readonly cursor: { readonly value: Cell };
  readonly aimed: { value: Cell };
  click(cell: Cell, backwards: boolean): void;
  select(cell: Cell, how: 'only' | 'add' | 'toggle'): void;
}

interface Pointer {
  isPressed: () => boolean;
  handlers?: Record<string, (event: PointerEvent) => void>;
}

/** How far a press may slip out of its cell, as a share of the cell's width, and still be a tap. */
const SLIP = 0.4;
/** A browser sends its own click within this many milliseconds of a release. */
const ECHO = 500;

function hasLeft(cell: Cell, { clientX: x, clientY: y }: PointerEvent): boolean {
  const box = elementOf(cell)?.getBoundingClientRect();
  return box !== undefined && Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) > box.width * SLIP;
}

function adds(event: MouseEvent): boolean {
  return event.ctrlKey || event.metaKey || event.shiftKey;
}

/**
 * Tells taps from drags, which select and never click. A tap counts on release and in the cell where it began, since
 * a browser sends no click for a finger that has slipped.
 */
export function usePointer(input: BoardInput | undefined): Pointer {
  const press = useRef<{ cell: Cell; isDrag: boolean }>(undefined);
  const releasedAt = useRef(-Infinity);
  const isPressed = (): boolean => press.current !== undefined;
  if (input === undefined) return { isPressed };

  const tap = (cell: Cell | undefined, event: MouseEvent): void => {
    if (cell === undefined) return;
    if (!adds(event)) return input.click(cell, event.type === 'contextmenu');
    input.select(cell, 'toggle');
    // A cell that has left the selection must not keep the focus's frame.
    focusCell(input.cursor.value);
  };
  const release = (event: MouseEvent): void => {
    press.current = undefined;
    releasedAt.current = event.timeStamp;
  };

  const handlers: Pointer['handlers'] = {
    onPointerDown(event) {
      const cell = cellOf(event.target);
      // A second finger makes it a pinch.
      press.current = cell === undefined || !event.isPrimary ? undefined : { cell, isDrag: false };
      if (press.current === undefined) return;
      elementOf(press.current.cell)?.setPointerCapture(event.pointerId);
      focusCell((input.aimed.value = press.current.cell));
    },
    // The press has placed the focus already, and the browser would move it to where a finger ended.
    onMouseDown: (event) => event.preventDefault(),
    onPointerMove(event) {
      if (press.current === undefined || event.buttons !== 1) return;
      const { cell: last, isDrag } = press.current;
      const cell = cellOf(document.elementFromPoint(event.clientX, event.clientY));
      if (cell === undefined || cell === last || !(isDrag || hasLeft(last, event))) return;
      if (!isDrag) input.select(last, adds(event) ? 'add' : 'only');
      input.select(cell, 'add');
      press.current = { cell, isDrag: true };
      focusCell(cell);
    },
    onPointerUp(event) {
      const ended = press.current;
      release(event);
      if (ended?.isDrag === false && event.button === 0 && !hasLeft(ended.cell, event)) tap(ended.cell, event);
    },
    onLostPointerCapture: release,
    onContextMenu(event) {
      event.preventDefault();
      if (press.current?.isDrag === true) return;
      release(event);
      tap(cellOf(event.target), event);
    },
    // A screen reader or a script clicks without a pointer.
    onClick(event) {
      if (!event.isTrusted || event.timeStamp - releasedAt.current > ECHO) tap(cellOf(event.target), event);
    },
  };
  return { isPressed, handlers };
}
