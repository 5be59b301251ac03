import { BLANK, cellAt, columnOf, housesOf, rowOf } from '@deduce/core/sudoku';
import { announce } from '../frame/messages.ts';
import { digitOfKey } from '../ui/keyboard.ts';
import type { Controls } from './controls.ts';
import { houseText } from './speech.ts';

/** How far each key moves, in rows and columns. */
const MOVES: Record<string, [number, number] | undefined> = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  w: [-1, 0],
  s: [1, 0],
  a: [0, -1],
  d: [0, 1],
  home: [0, -8],
  end: [0, 8],
};

function move(controls: Controls, [rows, columns]: [number, number], extend: boolean): void {
  const within = (index: number): number => Math.max(0, Math.min(8, index));
  const from = controls.cursor.value;
  const to =
    controls.selected.value.length === 0 ? from : cellAt(within(rowOf(from) + rows), within(columnOf(from) + columns));
  controls.select(to, extend ? 'add' : 'only');
  document.querySelector<HTMLElement>(`[data-cell="${to}"]`)?.focus();
}

/** The keys that the game and the editor share. Returns whether the key was used. */
export function boardKey(controls: Controls, event: KeyboardEvent): boolean {
  const key = event.key.toLowerCase();
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    if (key === 'z' || key === 'y') controls.step(key === 'y' || event.shiftKey ? 1 : -1);
    return key === 'z' || key === 'y';
  }
  const typed = digitOfKey(event);
  const isOnBoard = event.target instanceof Element && event.target.closest('[role="grid"]') !== null;
  const distance = MOVES[key];
  if (typed !== undefined) controls.enter(typed.digit, typed.shifted || controls.noteMode.value);
  else if (distance !== undefined) move(controls, distance, event.shiftKey);
  else if (key === 'backspace' || key === 'delete') controls.enter(BLANK);
  else if ((key === ' ' || key === 'enter') && isOnBoard) {
    controls.select(controls.cursor.value);
    controls.cycle(event.shiftKey);
  } else if (key === 'escape') controls.reset();
  else if (/^[rcb]$/.test(key))
    announce(houseText(controls.game.state.value.grid, housesOf(controls.cursor.value)['rcb'.indexOf(key)]));
  else return false;
  return true;
}
