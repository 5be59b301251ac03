import { changeSettings, settings } from '../../storage/settings.ts';

/** What a click or a tap on a cell can do, with its name and a line of explanation. */
export const CLICK_MODES = {
  cycle: { name: 'Cycle', about: 'Each tap on a cell counts up: 1, 2, 3…' },
  select: { name: 'Select', about: 'Tap a cell, then its digit.' },
  place: { name: 'Digit first', about: 'Pick a digit, then tap its cells.' },
};

export type ClickMode = keyof typeof CLICK_MODES;

/** The mode that the player has chosen, or else the `usual` one. */
export function clickMode<Usual>(usual: Usual): ClickMode | Usual {
  const { digitFirst, selectOnly, alwaysCycle } = settings.value;
  if (digitFirst) return 'place';
  if (selectOnly) return 'select';
  return alwaysCycle ? 'cycle' : usual;
}

/** With `auto`, each board goes back to its usual mode. */
export function chooseClickMode(mode: ClickMode | 'auto'): void {
  changeSettings({ alwaysCycle: mode === 'cycle', selectOnly: mode === 'select', digitFirst: mode === 'place' });
}
