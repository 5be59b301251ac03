import { keyOf } from '../../ui/keyboard.ts';
import { cellOf } from '../board/element.ts';
import { boardKey } from '../input/keys.ts';
import type { Walk } from '../proof/walk.ts';
import type { Scratch } from '../study/scratch.ts';
import type { Analysis } from './analysis.ts';
import { closePanel, panel } from './Panel.tsx';

const DIRECTIONS: Record<string, 1 | -1 | undefined> = {
  arrowleft: -1,
  arrowup: -1,
  pageup: -1,
  arrowright: 1,
  arrowdown: 1,
  pagedown: 1,
};

/** The keys that move along the path. On the board, all but Page Up and Page Down are the board's. */
function pathKey(analysis: Analysis, event: KeyboardEvent): boolean {
  const { name, shift } = keyOf(event);
  if (cellOf(event.target) !== undefined && !name.startsWith('page')) return false;
  const by = DIRECTIONS[name];
  if (name === 'home' || name === 'end') analysis.goTo(name === 'home' ? 0 : Infinity);
  else if (by === undefined) return false;
  else if (shift) analysis.leap(by);
  else analysis.step(by);
  return true;
}

/** Returns whether the key was used. */
export function analysisKey(analysis: Analysis, scratch: Scratch, proof: Walk, event: KeyboardEvent): boolean {
  const { name, shift } = keyOf(event);
  if (name === 'h' && panel.value !== 'proof') panel.value = 'proof';
  else if (name === 'h' && proof.isAtEnd && !shift) analysis.step(1);
  else if (name === 'h') proof.step(shift ? -1 : 1);
  else if (name === 'o') panel.value = 'options';
  else if (name === 'm') scratch.marker.toggle();
  else if (name === 'escape' && panel.value !== undefined) closePanel();
  else return pathKey(analysis, event) || boardKey(scratch, event);
  return true;
}
