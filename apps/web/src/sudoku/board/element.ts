import type { Cell } from '@deduce/core/sudoku';

/** The cell that an element is part of. */
export function cellOf(element: EventTarget | null): Cell | undefined {
  const cell = element instanceof Element ? element.closest<HTMLElement>('[data-cell]')?.dataset.cell : undefined;
  return cell === undefined ? undefined : Number(cell);
}

export function elementOf(cell: Cell): HTMLElement | null {
  return document.querySelector(`[data-cell="${cell}"]`);
}

export function focusCell(cell: Cell): void {
  elementOf(cell)?.focus({ preventScroll: true });
}
