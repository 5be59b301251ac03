import { currentState, play, replay } from '@deduce/core';
import { CLASSIC, makeSetup } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { draftRules } from './rules.ts';

const SMALL = { type: 'puzzle', setup: 'sudoku4/givens:1000-0000-0000-0000' };
const played = (...moves) =>
  moves.reduce((history, move) => play(draftRules, history, move), replay(draftRules, '.'.repeat(81)));
const setupOf = (history) => makeSetup({ ...currentState(history), givens: currentState(history).grid });

const mark = (add, remove = []) => ({ type: 'mark', add, remove });

test('the cages and switches of save format 2 are replayed, and can then be changed', () => {
  const cage = (cells, sum) => ({ type: 'cage', cells, sum });
  const diagonals = { type: 'switch', rule: 'diagonal', on: true };
  const former = [cage([0, 1], 3), cage([14, 15]), cage([1, 2, 3, 7], 10), cage([8]), { type: 'uncage', cells: [8] }];
  expect(setupOf(played(SMALL, ...former, diagonals, mark([], ['diagonal:rising', 'cage:r4c3r4c4'])))).toBe(
    'sudoku4/cage:r1c2r1c3r1c4r2c4:10/diagonal:falling/givens:1000-0000-0000-0000',
  );
});

const STATED = {
  type: 'puzzle',
  setup:
    'sudoku4/unread:circles/drawings:circle_a0.5x3.5_w0.8_h0.8/solution:1234341221434321/odd:r2c1/givens:1000-0000-0000-0000',
};

test.each([
  [true, { type: 'words', field: 'title', text: 'Mine' }],
  [true, { type: 'enter', cells: [1], digit: 2 }],
  [true, mark(['white-dot:r1c1r1c2:1'])],
  [false, { type: 'enter', cells: [1], digit: 3 }],
  [false, { type: 'enter', cells: [0], digit: 0 }],
  [false, mark(['white-dot:r1c1r2c1:1'])],
  [false, mark([], ['odd:r2c1'])],
  [false, { type: 'region', cells: [2, 5], regions: [0, 1] }],
])('drawings outlive a change, and a stated solution only if it must still be the one (%s): %j', (stays, move) => {
  const history = played(STATED, move);
  expect(history.moves).toHaveLength(2);
  expect(setupOf(history)).toContain('drawings:circle');
  expect(setupOf(history).includes('solution:')).toBe(stays);
});

test('a draft whose rules have all gone is classic again', () => {
  const windoku = (on) => (on ? mark(['windoku']) : mark([], ['windoku']));
  expect(currentState(played(windoku(true))).variant.rules).toEqual([{ type: 'windoku' }]);
  expect(currentState(played(windoku(true), windoku(false)))).toHaveProperty('variant', CLASSIC);
});

test.each([
  { type: 'enter', cells: [1, 40], digit: 2 },
  { type: 'enter', cells: [1], digit: 5 },
  { type: 'cage', cells: [15, 16], sum: 3 },
  { type: 'region', cells: [0], regions: [4] },
  { type: 'region', cells: [0], regions: [] },
  { type: 'switch', rule: 'windoku', on: true },
  mark(['windoku']),
  mark(['odd:r5c1']),
  mark(['arrow:r1c1:r1c1']),
  mark(['nonsense']),
])('a saved move that does not fit the grid changes nothing: %j', (move) => {
  expect(setupOf(played(SMALL, move))).toBe(SMALL.setup);
});
