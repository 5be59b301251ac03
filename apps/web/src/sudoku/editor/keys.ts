import { BLANK } from '@deduce/core/sudoku';
import { type Key, keyOf } from '../../ui/keyboard.ts';
import { cellOf } from '../board/element.ts';
import { boardKey } from '../input/keys.ts';
import { cages } from './cages.ts';
import { CONTROLS, workOn } from './Dock.tsx';
import { layer } from './draft.ts';
import { givens } from './givens.ts';

const NEXT_LAYER = { givens: 'regions', regions: 'cages', cages: 'givens' } as const;

/** Many a number pad has a comma for its dot. */
const DOTS = new Set(['.', ',']);

function givenKey({ name }: Key): boolean {
  if (DOTS.has(name) || name === ' ') givens.enter(BLANK);
  else if (name === 'backspace' || name === 'delete') givens.erase(name === 'backspace');
  else return false;
  return true;
}

function cageKey({ name, digit }: Key, isOnBoard: boolean): boolean {
  const isErasing = name === 'backspace' || name === 'delete';
  // A sum is in figures, though the board would take these letters for digits.
  if (cages.geometry.size > 9 && /^[a-g]$/.test(name)) return true;
  if (digit === undefined && !DOTS.has(name) && !isErasing) return false;
  if (isOnBoard) cages.focus(cages.cursor.value);
  if (digit !== undefined) cages.enter(digit);
  else if (isErasing) cages.remove();
  else cages.make();
  return true;
}

/** Returns whether the key was used. */
export function editorKey(event: KeyboardEvent): boolean {
  const key = keyOf(event);
  const controls = CONTROLS[layer.value];
  if (key.name === 'm') workOn(NEXT_LAYER[layer.value]);
  else if (controls === givens) return givenKey(key) || boardKey(givens, event);
  else return (controls === cages && cageKey(key, cellOf(event.target) !== undefined)) || boardKey(controls, event);
  return true;
}
