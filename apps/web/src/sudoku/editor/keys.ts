import { BLANK, isInDigits, type Place } from '@deduce/core/sudoku';
import { type Key, keyOf } from '../../ui/keyboard.ts';
import { cellOf } from '../board/element.ts';
import { boardKey } from '../input/keys.ts';
import { layer } from './draft.ts';
import { ringOf } from './gestures.ts';
import { givens } from './givens.ts';
import { CONTROLS, workOnNext } from './layers.ts';
import { marks } from './marks.ts';
import { pen } from './pen.ts';

/** Many a number pad has a comma for its dot. */
const DOTS = new Set(['.', ',']);

const ARROWS = new Map<string, Place>([
  ['arrowup', [-1, 0]],
  ['arrowdown', [1, 0]],
  ['arrowleft', [0, -1]],
  ['arrowright', [0, 1]],
]);

function givenKey({ name }: Key): boolean {
  if (DOTS.has(name) || name === ' ') givens.enter(BLANK);
  else if (name === 'backspace' || name === 'delete') givens.erase(name === 'backspace');
  else return false;
  return true;
}

/** An arrow moves to the nearest place outside the grid that lies its way. */
function walkRing([down, right]: Place): void {
  const { geometry, tool, trace } = pen;
  const ring = ringOf(geometry, tool.takesCorners);
  const from = trace.outside;
  if (from === undefined) return pen.place({ cells: [], outside: ring[0] });
  const distance = ([row, column]: Place): number => Math.hypot(row - from[0], column - from[1]);
  const ahead = ring.filter(([row, column]) => (row - from[0]) * down + (column - from[1]) * right > 0);
  const outside = ahead.toSorted((one, other) => distance(one) - distance(other)).at(0);
  if (outside) pen.place({ cells: [], outside });
}

function markKey({ name, digit }: Key, isOnBoard: boolean): boolean {
  const { geometry, tool, trace } = pen;
  const choices = Object.keys(pen.choices);
  const isLetter = geometry.size > 9 && /^[a-g]$/.test(name);
  const key = isLetter && tool.typed && isInDigits(tool.typed) ? Number.parseInt(name, 17) : digit;
  const arrow = tool.gesture === 'outside' ? ARROWS.get(name) : undefined;
  const isErasing = name === 'backspace' || name === 'delete';
  // With nothing selected, a key is meant for the mark at the cursor.
  if (isOnBoard && pen.work.value === undefined) {
    const there = pen.marksOn(marks.cursor.value).at(0);
    if (isErasing && there) pen.pick(there);
    else if (key !== undefined && tool.typed && !tool.typed.usual) marks.cycle();
  }
  if (key !== undefined) pen.enter(key);
  else if (arrow) walkRing(arrow);
  else if (isErasing) pen.remove();
  else if (DOTS.has(name)) pen.untype();
  else if (name === 'n') pen.choose(choices[(choices.indexOf(trace.choice) + 1) % choices.length]);
  else if (name === 'o') pen.reverse();
  else if (name === 'p') pen.toggleShaping();
  else if (choices.includes(name.toUpperCase())) pen.choose(name.toUpperCase());
  // A number is in figures, though the board would take these letters for digits.
  else return isLetter;
  return true;
}

/** Returns whether the key was used. */
export function editorKey(event: KeyboardEvent): boolean {
  const key = keyOf(event);
  const controls = CONTROLS[layer.value];
  if (key.name === 'm') workOnNext();
  else if (controls === givens) return givenKey(key) || boardKey(givens, event);
  else return (controls === marks && markKey(key, cellOf(event.target) !== undefined)) || boardKey(controls, event);
  return true;
}
