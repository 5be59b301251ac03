import { expect, test } from 'vitest';
import { currentState, play, replay, seek } from '../history.ts';
import { nextValue } from './click.ts';
import { snapshotOf, sudokuRules, visibleNotes } from './game.ts';
import { gridOf, parseGrid } from './grid.ts';
import { candidates, startPosition } from './position.ts';
import { CLASSIC_GEOMETRY } from './geometry.ts';
import { score } from './score.ts';

const grid = (start) => gridOf(start.padEnd(81, '.'));
const SOLVED = [0, 3, 6, 1, 4, 7, 2, 5, 8].map((shift) => '123456789123456789'.slice(shift, shift + 9)).join('');
const enter = (cell, digit) => ({ type: 'enter', cells: [cell], digit });
const after = (...moves) =>
  moves.reduce((history, move) => play(sudokuRules, history, move), replay(sudokuRules, '5'.padEnd(81, '.')));

function cycle(position, cell, options) {
  const values = [];
  do {
    position.grid[cell] = nextValue(position, cell, options);
    values.push(position.grid[cell]);
  } while (position.grid[cell] !== 0);
  return values.join('');
}

test.each([
  ['row', 8, [0, 8]],
  ['column', 72, [0, 72]],
  ['region', 20, [0, 20]],
  ['no house', 30, []],
])('two equal digits in one %s', (_house, other, invalid) => {
  expect(CLASSIC_GEOMETRY.invalidCells(grid(`${'7'.padEnd(other, '.')}7`))).toEqual(invalid);
});

test('the score counts blank and invalid cells, and a win needs none of either', () => {
  expect(score(grid('1123'))).toEqual({ blank: 77, invalid: 2 });
  expect(
    [SOLVED, `.${SOLVED.slice(1)}`, `2${SOLVED.slice(1)}`].map((text) => CLASSIC_GEOMETRY.isWon(gridOf(text))),
  ).toEqual([true, false, false]);
});

test('a click goes through every value, or with AutoScan the valid ones that are not struck', () => {
  const position = startPosition(grid('.2345'));
  position.struck[0] = 1 << 6;
  expect(cycle(position, 0)).toBe('1234567890');
  expect(cycle(position, 0, { autoScan: true })).toBe('16890');
  expect(cycle(position, 0, { autoScan: true, backwards: true })).toBe('98610');
  expect(cycle(startPosition(grid('.234567891')), 0, { autoScan: true })).toBe('0');
});

test('no move changes a given', () => {
  const snapshot = { ...snapshotOf(currentState(after())), grid: Array(81).fill(0) };
  const moves = [
    enter(0, 1),
    enter(0, 0),
    { type: 'deduce', place: [{ cell: 0, digit: 2 }], remove: [] },
    { type: 'restore', snapshot },
  ];
  expect(after(...moves).moves).toEqual([]);
});

test('changes to one cell in a row are one undo step, and a restart can be undone', () => {
  const history = after(enter(1, 1), enter(1, 2), enter(2, 3), { type: 'restore' });
  const start = (cursor) => currentState(seek(history, cursor)).grid.slice(0, 3).join('');
  expect([0, 1, 2, 3, 4].map(start)).toEqual(['500', '520', '523', '500', '500']);
  expect(play(sudokuRules, seek(history, 1), enter(3, 4)).moves).toEqual([enter(1, 2), enter(3, 4)]);
});

test('strikes and notes outlive a digit that came and went', () => {
  const marks = [{ type: 'strike', cells: [1], digit: 9 }, { type: 'note', cells: [1], digit: 3 }, enter(2, 3)];
  const during = currentState(after(...marks));
  expect([candidates(during, 1).join(''), visibleNotes(during, 1)]).toEqual(['124678', []]);
  const later = currentState(after(...marks, enter(2, 0)));
  expect([candidates(later, 1).join(''), visibleNotes(later, 1)]).toEqual(['1234678', [3]]);
});

test('a note in several cells goes on unless they all have it', () => {
  const note = (...cells) => ({ type: 'note', cells, digit: 3 });
  const noted = (...moves) => [1, 2].map((cell) => visibleNotes(currentState(after(...moves)), cell));
  expect(noted(note(1), note(1, 2))).toEqual([[3], [3]]);
  expect(noted(note(1), note(2), note(1, 2))).toEqual([[], []]);
});

test('a candidate has one colour, which clearing and restarting remove and a snapshot brings back', () => {
  const colour = (cells, digit, colour) => ({ type: 'colour', cells, digit, colour });
  const moves = [colour([2, 1], 7, 1), colour([1], 3, 2), colour([2], 7, 4)];
  const coloured = (...more) =>
    currentState(after(...moves, ...more)).candidateColours?.map((each) => Object.values(each).join(''));
  expect(coloured()).toEqual(['132', '171', '274']);
  expect(coloured(colour([1, 2], 7, 0))).toEqual(['132']);
  expect(coloured({ type: 'clear', cells: [1] })).toEqual(['274']);
  expect(coloured({ type: 'restore' })).toBeUndefined();
  const snapshot = snapshotOf(currentState(after(...moves)));
  expect(coloured({ type: 'restore' }, { type: 'restore', snapshot })).toEqual(coloured());
  expect(snapshot.colours).toEqual(Array(81).fill(0));
  expect(after(...moves, colour([1], 3, 2)).moves).toEqual(moves);
});

test('a bad grid says where and why', () => {
  expect(parseGrid('12x').error).toBe('"x" at r1c3 is neither a digit nor a blank');
  expect(parseGrid('12').error).toBe('2 cells, need 81');
});

test('the score goes by the size and rules of its puzzle, in any form', () => {
  const caged = 'sudoku4/cage:r1c1r1c2:4/givens:1234-3412-2143-4321';
  expect(['1234 3412 2143 4321', gridOf('1234341221434321'), caged].map((puzzle) => score(puzzle))).toEqual([
    { blank: 0, invalid: 0 },
    { blank: 0, invalid: 0 },
    { blank: 0, invalid: 2 },
  ]);
});

test.each([
  ['1'.repeat(80), '80 cells, need 81'],
  ['12345'.padEnd(16, '.'), '"5" at r2c1 is neither a digit nor a blank'],
  ['sudoku4/cage:r1c1r1c1/givens:0000-0000-0000-0000', 'has a cell twice'],
])('%s is no puzzle', (text, reason) => expect(() => score(text)).toThrow(reason));
