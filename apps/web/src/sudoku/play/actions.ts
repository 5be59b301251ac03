// What the game's buttons do, and the keys that do the same.
import { announce, attempt } from '../../frame/messages.ts';
import { withRules } from '../../frame/rules.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { keyOf } from '../../ui/keyboard.ts';
import { closeGuide, guide } from '../hint/guide.ts';
import { boardKey } from '../input/keys.ts';
import { controls, dialog, session } from './game.ts';

export function pressHint(): void {
  attempt(withRules(import('../hint/index.ts')).then((hints) => hints.pressHint()));
}

/** Goes between the two styles that solvers use together. */
function swapNoteStyle(): void {
  const noteStyle = settings.value.noteStyle === 'corner' ? 'centre' : 'corner';
  changeSettings({ noteStyle });
  announce(`Notes go in the ${noteStyle}.`);
}

export function toggleNotes(): void {
  controls.noteMode.value = !controls.noteMode.value;
  announce(`Note mode ${controls.noteMode.value ? 'on' : 'off'}.`);
}

export function togglePause(): void {
  session.pause(!session.paused.value);
  announce(session.paused.value ? 'Paused.' : 'Resumed.');
}

const LETTER_KEYS: Record<string, ((shift: boolean) => void) | undefined> = {
  n: (shift) => (shift ? swapNoteStyle() : toggleNotes()),
  h: (shift) => (shift ? guide.value?.walk.step(-1) : pressHint()),
  m: () => controls.marker.toggle(),
  p: togglePause,
  '?': () => (dialog.value = 'help'),
};

/** Returns whether the key was used. */
export function gameKey(event: KeyboardEvent): boolean {
  const { name, shift } = keyOf(event);
  if (session.paused.value && name !== 'p') return false;
  const action = name === 'escape' && guide.value !== undefined ? closeGuide : LETTER_KEYS[name];
  action?.(shift);
  return action !== undefined || boardKey(controls, event);
}
