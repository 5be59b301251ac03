import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * The digit (0 to 9) that a key press stands for. Shift+1 is "!" on a US layout, while AZERTY needs Shift to type 1.
 * So a key that types a digit is that digit, unshifted; for any other, its place on the keyboard decides.
 */
export function digitOfKey({ key, code, shiftKey }: KeyboardEvent): { digit: number; shifted: boolean } | undefined {
  if (/^\d$/.test(key)) return { digit: Number(key), shifted: false };
  const place = /^(?:Digit|Numpad)(\d)$/.exec(code);
  return place === null ? undefined : { digit: Number(place[1]), shifted: shiftKey };
}

/** Whether an event belongs to a text field or a dialog, and so not to the game. */
export function isElsewhere({ target }: Event): boolean {
  const inField = target instanceof Element && target.closest('input, textarea, select') !== null;
  return inField || document.querySelector('dialog[open]') !== null;
}

/** Gives a page's keys to `onKey`, which returns whether it used the key. */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!isElsewhere(event) && latest.current(event)) event.preventDefault();
    };
    addEventListener('keydown', listener);
    return (): void => removeEventListener('keydown', listener);
  }, []);
}
