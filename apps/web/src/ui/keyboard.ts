import { useLayoutEffect, useRef } from 'preact/hooks';

/** A key press, the same on every layout and system. */
export interface Key {
  /** In lower case: `h`, `?`, `6`, `enter`, `arrowleft`, or a space. Ctrl and Cmd make it `ctrl+z`, and Alt `alt+z`. */
  name: string;
  shift: boolean;
  /** 0 to 9, when the name is a digit. */
  digit?: number;
}

function bareKeyOf(event: KeyboardEvent): Key {
  const { key, code, shiftKey: shift } = event;
  const [, place, label] = /^(Digit|Numpad|Key)(\w)$/.exec(code) ?? [];
  // AZERTY needs Shift to type a digit on the top row, so there it means nothing more.
  if (/^\d$/.test(key)) return { name: key, shift: shift && place === 'Numpad' };
  if (place === 'Digit') return { name: label, shift };
  // With Num Lock on, only Shift makes an arrow of a digit on the pad, and Windows then hides the Shift.
  if (place === 'Numpad' && event.getModifierState('NumLock')) return { name: label, shift: true };
  // A letter of another script stands for the Latin one in its place.
  return { name: (place === 'Key' && /\P{ASCII}/u.test(key) ? label : key).toLowerCase(), shift };
}

/** Names a key press. Pages read keys through this alone. */
export function keyOf(event: KeyboardEvent): Key {
  const { name, shift } = bareKeyOf(event);
  const held = `${event.ctrlKey || event.metaKey ? 'ctrl+' : ''}${event.altKey ? 'alt+' : ''}`;
  return { name: held + name, shift, digit: /^\d$/.test(held + name) ? Number(name) : undefined };
}

const CONTROLS = 'a, button, summary';

/** The control that a pointer pressed last. It has the focus by accident, until Tab shows that the keyboard steers. */
let pointedAt: Element | undefined;

function controlOf({ target }: Event): HTMLElement | undefined {
  return (target instanceof Element && target.closest<HTMLElement>(CONTROLS)) || undefined;
}

addEventListener(
  'pointerdown',
  (event) => {
    // A dialog hands the focus back to the button that opened it, so that is the one to remember.
    if (!isElsewhere(event)) pointedAt = controlOf(event);
    // Enter on a card's Next is meant for Next, however the focus got there.
    if (pointedAt?.closest('.card')) pointedAt = undefined;
  },
  { capture: true },
);
addEventListener('keydown', ({ key }) => key === 'Tab' && (pointedAt = undefined), { capture: true });

/** Whether an event belongs to a text field or a dialog, and so not to the game. */
export function isElsewhere({ target }: Event): boolean {
  const inField = target instanceof Element && target.closest('input, textarea, select') !== null;
  return inField || document.querySelector('dialog[open]') !== null;
}

/**
 * Gives a page's keys to `onKey`, which returns whether it used the key. Enter and Space press a control that was
 * reached by keyboard, unless it is part of a `data-board`. After a pointer's click on one, they go to the game.
 */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (isElsewhere(event)) return;
      const control = controlOf(event);
      const isStray = control !== undefined && control === pointedAt;
      const wouldPress = event.key === 'Enter' || event.key === ' ';
      if (wouldPress && !isStray && control?.closest('[data-board]') === null) return;
      if (!latest.current(event) && !(wouldPress && isStray)) return;
      event.preventDefault();
      if (isStray) control.blur();
    };
    addEventListener('keydown', listener);
    return (): void => removeEventListener('keydown', listener);
  }, []);
}
