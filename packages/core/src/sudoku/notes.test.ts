import { expect, test } from 'vitest';
import { digitSet, digitsOf } from './digit.ts';
import { snapshotOf, sudokuRules, visibleNotes } from './game.ts';
import { fullNotes, sumOf } from './notes.ts';

const START = sudokuRules.start('sudoku4/cage:r1c1r1c2:3/cage:r1c3r2c3:5/cage:r1c1r2c1:4/givens:0000-0000-0000-0001');
const after = (...moves) => moves.reduce((state, move) => sudokuRules.apply(state, move), START);
const mark = (type, digit) => ({ type, cells: [1], digit });
const enter = (cell, digit) => ({ type: 'enter', cells: [cell], digit });
const cross = (...digits) => ({ type: 'cross', cage: 1, digits: digitSet(digits) });
const shown = (state) => ['notes', 'corners'].map((layer) => visibleNotes(state, 1, layer).join(''));

test('notes and corner marks are kept apart, and a repeat hides either, but a sum does not', () => {
  const marks = [mark('note', 2), mark('note', 4), mark('corner', 4), mark('corner', 1)];
  expect(shown(after(...marks))).toEqual(['24', '14']);
  expect(shown(after(...marks, enter(13, 4)))).toEqual(['2', '1']);
  expect(shown(after(...marks, mark('corner', 4)))).toEqual(['24', '1']);
  expect(after(...marks, { type: 'clear', cells: [1] })).toEqual(START);
});

test('filling adds the candidates that are not struck, and keeps the notes that are there', () => {
  const state = after(mark('note', 4), mark('strike', 1));
  const filled = sudokuRules.apply(state, { type: 'fill', notes: fullNotes(state) });
  expect([1, 12, 15].map((cell) => digitsOf(filled.notes[cell]).join(''))).toEqual(['24', '234', '']);
  expect(sudokuRules.apply(filled, { type: 'fill', notes: fullNotes(filled) })).toBe(filled);
  expect(fullNotes(START, [12]).filter(Boolean)).toEqual([digitSet([2, 3, 4])]);
});

test('a hint writes its notes before it removes, and writes none unless it carries them', () => {
  const deduce = { type: 'deduce', place: [], remove: [{ cell: 1, digit: 1 }] };
  expect(shown(after(mark('corner', 1), { ...deduce, notes: fullNotes(START, [1]) }))).toEqual(['2', '']);
  expect(shown(after(deduce))).toEqual(['', '']);
});

test('a combination is crossed off, and brought back by the same move', () => {
  expect(after(cross(1, 4), cross(2, 3), cross(1, 4)).crossed).toEqual([{ cage: 1, digits: digitSet([2, 3]) }]);
  expect(after(cross(1, 4), cross(1, 4))).toEqual(START);
});

test('a snapshot keeps corner marks and crossings, and one without them clears them', () => {
  const marked = after(mark('corner', 2), cross(1, 4));
  const { corners: _, ...bare } = snapshotOf(START);
  expect(after({ type: 'restore', snapshot: snapshotOf(marked) })).toEqual(marked);
  expect(sudokuRules.apply(marked, { type: 'restore', snapshot: bare })).toEqual(START);
});

test.each([
  ['whole cages', [0, 1, 2, 6], 8, 0],
  ['a cage, a digit and a blank', [0, 1, 2, 15], 4, 1],
  ['cages that overlap', [0, 1, 4], 3, 1],
])('the sum of %s', (_, cells, sum, blanks) => {
  expect(sumOf(after(enter(0, 1)), cells)).toEqual({ sum, blanks });
});
