const CONTROLS = 'button, a, label, summary, dialog, [data-cell]';

/** The control at a point of the screen, as it was at one moment. */
export interface Spot {
  x: number;
  y: number;
  control?: HTMLElement;
  /**
   * One element may serve as two controls in turn, as Next and Apply do. A `title` decides, if there is one: each
   * round's Guess has its own. A cell is the same whatever it holds.
   */
  name?: string;
}

export function controlOf(target: EventTarget | null): HTMLElement | undefined {
  return (target instanceof Element && target.closest<HTMLElement>(CONTROLS)) || undefined;
}

export function spotAt({ x, y }: { x: number; y: number }): Spot {
  const control = controlOf(document.elementFromPoint(x, y));
  const name = control && (control.dataset.cell ?? (control.title || control.ariaLabel || control.textContent));
  return { x, y, control, name };
}

/** Whether the control has since gone, been covered, or become another. */
export function isReplaced(spot: Spot): boolean {
  const { control, name } = spotAt(spot);
  return control !== spot.control || name !== spot.name;
}
