import { currentState, play, replay } from '@deduce/core';
import { CLASSIC, makeSetup } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { draftRules } from './rules.ts';

const SMALL = { type: 'puzzle', setup: 'sudoku4/givens:1000-0000-0000-0000' };
const played = (...moves) =>
  moves.reduce((history, move) => play(draftRules, history, move), replay(draftRules, '.'.repeat(81)));
const setupOf = (history) => makeSetup({ ...currentState(history), givens: currentState(history).grid });

test('a cage takes the place of those that it touches, and the figures of its sum are one step', () => {
  const cage = (cells, sum) => ({ type: 'cage', cells, sum });
  const history = played(SMALL, cage([0, 1], 3), cage([14, 15]), cage([1, 2, 3, 7], 1), cage([1, 2, 3, 7], 10));
  expect(setupOf(history)).toBe('sudoku4/cage:r4c3r4c4/cage:r1c2r1c3r1c4r2c4:10/givens:1000-0000-0000-0000');
  expect(history.moves).toHaveLength(4);
});

test('a draft whose rules have all gone is classic again', () => {
  const windoku = (on) => ({ type: 'switch', rule: 'windoku', on });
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
])('a saved move that does not fit the grid changes nothing: %j', (move) => {
  expect(setupOf(played(SMALL, move))).toBe(SMALL.setup);
});
