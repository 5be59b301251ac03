import type { Cell, Point } from '@deduce/core/sudoku';
import { cellOf, elementOf, focusCell } from './element.ts';

/** What a pointer does on the board. */
export interface BoardInput {
  readonly cursor: { readonly value: Cell };
  readonly aimed: { value: Cell };
  /** `point` is where in the cell, from its centre and in cells. */
  click(cell: Cell, backwards: boolean, point?: Point): void;
  select(cell: Cell, how: 'add' | 'toggle'): void;
  startDrag(cell: Cell, adds: boolean): void;
}

/** Set while the focus follows a pointer, which has made its own selection. */
let isFollowing = false;

function adds(event: MouseEvent): boolean {
  return event.ctrlKey || event.metaKey || event.shiftKey;
}

function pointIn(cell: Cell, { clientX, clientY }: MouseEvent): Point | undefined {
  const box = elementOf(cell)?.getBoundingClientRect();
  // A screen reader's click may have no place.
  if (box === undefined || clientX + clientY === 0) return undefined;
  return [(clientX - box.left) / box.width - 0.5, (clientY - box.top) / box.height - 0.5];
}

/** The grid's event handlers. Clicks and sweeps come from `frame/presses.ts`. */
export function handlersOf(onFocus: (cell: Cell) => void, input?: BoardInput): Record<string, unknown> {
  const onFocusIn = ({ target }: Event): void => {
    const cell = cellOf(target);
    if (cell !== undefined && !isFollowing) onFocus(cell);
  };
  if (input === undefined) return { onFocusIn };

  const onCell = (act: (cell: Cell, event: MouseEvent) => void) => (event: MouseEvent) => {
    const cell = cellOf(event.target);
    event.preventDefault();
    if (cell === undefined) return;
    act(cell, event);
    isFollowing = true;
    focusCell(input.cursor.value);
    isFollowing = false;
  };
  const onClick = onCell((cell, event) =>
    adds(event) ? input.select(cell, 'toggle') : input.click(cell, event.type === 'contextmenu', pointIn(cell, event)),
  );
  return {
    onFocusIn,
    onClick,
    onContextMenu: onClick,
    onsweep: onCell((cell, event) => {
      const first = cellOf(event.relatedTarget);
      if (first !== undefined) input.startDrag(first, adds(event));
      input.select(cell, 'add');
    }),
    onPointerDown: ({ target }: Event) => (input.aimed.value = cellOf(target) ?? input.aimed.value),
    // The browser would focus the cell, and so select it, before the press is known to be a click or a drag.
    onMouseDown: (event: Event) => event.preventDefault(),
  };
}
