import { BLANK, type Cell, type Square, symbolOf } from '@deduce/core/sudoku';
import { announce } from '../../frame/messages.ts';
import { type Key, keyOf } from '../../ui/keyboard.ts';
import { cellOf, focusCell } from '../board/element.ts';
import { cellAfterKey } from '../board/arrows.ts';
import type { Controls } from './controls.ts';
import { COLOURS } from '../save/kind.ts';
import type { Marker } from './marker.ts';
import { houseText } from './speech.ts';

/** The keys that read out the row, the column and the region. V and X stand in where C and B are digits. */
const READING_KEYS = [['r'], ['c', 'v'], ['b', 'x']];

/** Above nine digits, A to G are digits too. */
function keyOn({ size }: Square, event: KeyboardEvent): Key {
  const key = keyOf(event);
  return size > 9 && /^[a-g]$/.test(key.name) ? { ...key, digit: Number.parseInt(key.name, 17) } : key;
}

/** Selects a cell, and brings the focus there. */
function goTo(controls: Controls, cell: Cell, how?: 'add'): void {
  controls.select(cell, how);
  focusCell(cell);
}

function readOut({ geometry, game, cursor }: Controls, which: number): void {
  const house = geometry.housesOf(cursor.value).at(which);
  announce(house === undefined ? 'This cell is in no region.' : houseText(geometry, game.state.value.grid, house));
}

/** The keys that mean something else while the marker is open. */
function markerKey(marker: Marker, { name, shift, digit }: Key): boolean {
  if (name === 'escape') marker.toggle();
  else if (name === 'backspace' || name === 'delete') marker.colour(0);
  else if (digit === undefined) return false;
  else if (!shift) marker.light(digit);
  else if (digit <= COLOURS.length) marker.colour(digit);
  return true;
}

/** The keys that the game and the editor share. Returns whether the key was used. */
export function boardKey(controls: Controls, event: KeyboardEvent): boolean {
  const { geometry } = controls;
  const key = keyOn(geometry, event);
  const { name, shift, digit } = key;
  const cursor = controls.cursor.value;
  const to = cellAfterKey(geometry, cursor, name);
  const read = READING_KEYS.findIndex((keys) => keys.includes(name));
  // A cell with the focus has a frame even when nothing is selected, so it takes what is typed.
  const isTyping = (to ?? digit) !== undefined || /^( |enter|backspace|delete)$/.test(name);
  if (isTyping && cellOf(event.target) === cursor) controls.focus(cursor);
  if (digit !== undefined && digit > geometry.size && !(controls.marker.isOpen.value && shift)) {
    announce(`The digits go up to ${symbolOf(geometry.size)}.`);
    return true;
  }
  if (controls.marker.isOpen.value && markerKey(controls.marker, key)) return true;

  const hasSelection = controls.selected.value.length > 0;
  if (digit !== undefined) controls.enter(digit, shift || controls.noteMode.value);
  else if (to !== undefined) goTo(controls, hasSelection ? to : cursor, shift ? 'add' : undefined);
  else if (name === 'backspace' || name === 'delete') controls.enter(BLANK);
  else if (name === 'ctrl+z' || name === 'ctrl+y') controls.step(name === 'ctrl+y' || shift ? 1 : -1);
  else if ((name === ' ' || name === 'enter') && hasSelection) {
    goTo(controls, cursor);
    controls.cycle(shift);
  } else if (name === 'escape') controls.reset();
  else if (read >= 0) readOut(controls, read);
  else return false;
  return true;
}
