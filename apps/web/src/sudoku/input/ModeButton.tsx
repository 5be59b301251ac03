import type { JSX } from 'preact';
import { announce } from '../../frame/messages.ts';
import { chooseClickMode, CLICK_MODES, type ClickMode } from './click-mode.ts';

const NEXT = { cycle: 'select', select: 'place', place: 'cycle' } as const;

/** Shows what a tap on a cell does, and moves on to the next mode. */
export function ModeButton({ mode }: { mode: ClickMode }): JSX.Element {
  function choose(): void {
    chooseClickMode(NEXT[mode]);
    announce(CLICK_MODES[NEXT[mode]].about);
  }
  return (
    <button type="button" class="quiet mode" title="Change what a tap on a cell does" onClick={choose}>
      <small>Taps</small> {CLICK_MODES[mode].name}
    </button>
  );
}
