import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { changeSettings, settings } from '../../storage/settings.ts';
import { controls, session } from './game.ts';

/** On the first visit, says why a tap writes a 1. It stays as long as the page does, so that no key moves. */
export function Introduction(): JSX.Element | null {
  const { introduced, selectOnly, digitFirst } = settings.value;
  const isWanted = useSignal(!introduced && !selectOnly && !digitFirst).value;
  const hasMoved = session.history.value.cursor > 0;
  useEffect(() => {
    if (hasMoved && !introduced) changeSettings({ introduced: true });
  }, [hasMoved]);
  if (!isWanted) return null;
  const isCycling = !selectOnly && !digitFirst;
  return (
    <p class="introduction" style={{ visibility: controls.marker.isOpen.value ? 'hidden' : undefined }}>
      {isCycling ? 'Each tap on a cell counts up: 1, 2, 3…' : 'The keypad gives a cell its digit.'}
      <button type="button" class="quiet" onClick={() => changeSettings({ selectOnly: isCycling, digitFirst: false })}>
        {isCycling ? 'Pick digits from the keypad instead' : 'Count up with each tap instead'}
      </button>
    </p>
  );
}
