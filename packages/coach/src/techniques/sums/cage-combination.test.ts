import { expect, test } from 'vitest';
import { openGrid, stepsIn } from '../../testing/test-kit.ts';
import { cageCombination } from './cage-combination.ts';

const stepsOf = (text) => stepsIn(cageCombination.find, text);

test('a combination goes when one of its digits has no cell', () => {
  expect(stepsOf(openGrid(9, 'cage:r1c1r1c2:5', '000000004'))).toEqual(['Cage combinations 2.0 r1c1-1 r1c2-1']);
});

test('a digit goes from one cell when its partner cannot be in the other', () => {
  expect(stepsOf(`${openGrid(9, 'cage:r1c1r1c2:5')} r1c2-4`)).toEqual(['Cage combinations 2.0 r1c1-1']);
});

test('that is harder to see in a larger cage', () => {
  const cage = openGrid(9, 'cage:r1c1r1c2r2c1r2c2:10');
  expect(stepsOf(`${cage} r1c1-34 r1c2-34`)).toEqual(['Cage combinations 3.3 r2c1-12 r2c2-12']);
});

test('what the sum forbids outright is no candidate, and needs no step', () => {
  expect(stepsOf(openGrid(9, 'cage:r1c1r1c2:5'))).toEqual([]);
});
