import { controlOf, isReplaced, type Spot, spotAt } from './spot.ts';

/** The controls that this layer presses itself. All others wait for the browser's click, as links and dialogs do. */
const KEYS = '.game :is(button:enabled, [aria-multiselectable="true"] [data-cell]):not(dialog *)';
/** How far a finger may slip out of its control, as a share of the control's size. */
const SLIP = 0.4;
/** Within this many milliseconds of a lift come the browser's own click, and the second tap of a double tap. */
const SOON_MS = 500;

interface Press {
  control: HTMLElement;
  box: DOMRect;
  spot: Spot;
  /** The pointer's latest event. */
  event: PointerEvent;
  /** The cell that a drag has reached. */
  reached?: HTMLElement;
}

/** The fingers that are down and have not acted yet, by ID and in the order that they landed. */
const presses = new Map<number, Press>();
let last: Press | undefined;
/** The browser's own events are stopped until this time: the layer has acted for them, or has dropped the press. */
let mutedUntil = 0;

function isWithin({ left, right, top, bottom, width, height }: DOMRect, { x, y }: MouseEvent, slip: number): boolean {
  return Math.max(left - x, x - right, top - y, y - bottom) <= Math.min(width, height) * slip;
}

function send(type: string, to: Element, event: MouseEvent, relatedTarget?: Element): void {
  const { ctrlKey, metaKey, shiftKey, clientX, clientY } = event;
  to.dispatchEvent(
    new MouseEvent(type, { bubbles: true, ctrlKey, metaKey, shiftKey, clientX, clientY, relatedTarget }),
  );
}

/** A line may run from corner to corner, so it takes no cell whose corner it only cuts. */
function cutsCorner(cell: Element, { x, y }: MouseEvent): boolean {
  const { left, top, width, height } = cell.getBoundingClientRect();
  const distance = Math.abs((x - left) / width - 0.5) + Math.abs((y - top) / height - 0.5);
  return distance > 0.6 && cell.closest('.gesture-line') !== null;
}

/** Lets each finger that landed before this one act, even if it is still down. */
function actBefore(id: number): void {
  for (const [earlier, { reached }] of presses) {
    if (earlier === id) return;
    if (reached === undefined) act(earlier);
  }
}

function act(id: number): void {
  const press = presses.get(id);
  presses.delete(id);
  if (press === undefined || press.reached || !press.control.matches(KEYS)) return;
  if (isWithin(press.box, press.event, SLIP) && !isReplaced(press.spot)) send('click', press.control, press.event);
}

function drop(id: number): void {
  presses.delete(id);
  mutedUntil = Infinity;
}

/** Drops a press that was aimed at the control pressed last, if another has taken that one's place. */
function dropIfMisled(event: MouseEvent, id: number): void {
  if (last === undefined || !isReplaced(last.spot)) return;
  if (!isWithin(last.box, event, 0) && controlOf(event.target) !== spotAt(last.spot).control) return;
  drop(id);
}

function land(event: PointerEvent): void {
  const control = controlOf(event.target);
  if (event.isPrimary) presses.clear();
  // The browser's click for the last finger may still be on its way, and a key has no need of one.
  if (!control?.matches(KEYS)) mutedUntil = 0;
  if (control === undefined || event.button !== 0) return;
  presses.set(event.pointerId, { control, box: control.getBoundingClientRect(), spot: spotAt(event), event });
  if (event.pointerType === 'mouse' || event.pointerType !== last?.event.pointerType) return;
  if (event.timeStamp - last.event.timeStamp < SOON_MS) dropIfMisled(event, event.pointerId);
}

/** A finger that leaves its cell drags. Each cell that it reaches gets a `sweep`, and the first names where it began. */
function move(event: PointerEvent): void {
  const press = presses.get(event.pointerId);
  if (press === undefined) return;
  press.event = event;
  const { control, box, reached } = press;
  if (!control.dataset.cell || (!reached && isWithin(box, event, SLIP))) return;
  const cell = spotAt(event).control;
  if (!cell?.dataset.cell || cell === (reached ?? control) || cutsCorner(cell, event)) return;
  actBefore(event.pointerId);
  press.reached = cell;
  send('sweep', cell, event, reached ? undefined : control);
}

function lift(event: PointerEvent): void {
  const press = presses.get(event.pointerId);
  // A finger with no press has been dropped, or has acted already.
  if (press?.control.matches(KEYS) ?? mutedUntil > 0) mutedUntil = event.timeStamp + SOON_MS;
  if (press === undefined) return;
  press.event = event;
  last = press;
  actBefore(event.pointerId);
  act(event.pointerId);
}

function mute(event: MouseEvent): void {
  if (!event.isTrusted || event.timeStamp >= mutedUntil) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.type === 'click') mutedUntil = 0;
}

/**
 * Turns pointers into presses, since a browser sends no `click` for fingers that overlap or slip. A press reaches its
 * control as a `click`, so one handler serves fingers, the mouse, the keyboard and screen readers.
 */
export function followPointers(): void {
  const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, listener, true);
  on('pointerdown', land);
  on('pointermove', move);
  on('pointerup', lift);
  on('pointercancel', ({ pointerId }) => {
    presses.delete(pointerId);
    mutedUntil = 0;
  });
  on('mousedown', (event) => {
    // A mouse counts its own double clicks. After a finger, this event comes when none is down.
    if (event.detail > 1) for (const id of presses.keys()) dropIfMisled(event, id);
    mute(event);
  });
  on('click', mute);
  on('keydown', () => (mutedUntil = 0));
  // A long press is a right click on a cell, and still a press on a key.
  on('contextmenu', (event) => {
    for (const [id, { control, reached }] of presses) {
      if (control !== controlOf(event.target) || !control.matches(KEYS)) continue;
      event.preventDefault();
      if (reached) event.stopPropagation();
      else if (control.dataset.cell) drop(id);
    }
  });
  visualViewport?.addEventListener('resize', () =>
    document.documentElement.classList.toggle('pinched', (visualViewport?.scale ?? 1) > 1),
  );
}
