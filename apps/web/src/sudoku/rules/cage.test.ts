import { digitsOf, positionOf } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { fillingsAt } from './cage.ts';

const EMPTY = positionOf(`sudoku9/cage:r1c1r1c2r2c1:15/cage:r9c8r9c9/givens:${Array(9).fill('000000000').join('-')}`);

function listed(digits, cell = 0) {
  const grid = EMPTY.grid.map((_, each) => digits[each] ?? 0);
  return fillingsAt({ ...EMPTY, grid }, cell).map(({ sets }) => sets.map((set) => digitsOf(set).join('')).join(' '));
}

test('a cage lists its combinations in order, whatever the selected cell holds', () => {
  expect(listed({})).toEqual(['159 168 249 258 267 348 357 456']);
  expect(listed({ 0: 1 })).toEqual(listed({}));
});

test('digits in the cage, and digits that its cells see, rule combinations out', () => {
  expect(listed({ 1: 5 })).toEqual(['159 258 357 456']);
  expect(listed({ 1: 5, 20: 9 })).toEqual(['258 357 456']);
  // Only r2c1 is left for both the 2 and the 8.
  expect(listed({ 1: 5, 7: 2, 8: 8 })).toEqual(['159 357 456']);
});

test('a cell in no cage, or in one with no sum, has none', () => {
  expect([listed({}, 40), listed({}, 80)]).toEqual([[], []]);
});
