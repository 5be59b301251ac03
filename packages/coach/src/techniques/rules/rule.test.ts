import { expect, test } from 'vitest';
import { openGrid, stepsIn } from '../../testing/test-kit.ts';
import { byRule } from './rule.ts';

test.each([
  ['thermometer:r1c1r1c2', 'r1c2-56', 'Thermometer from r1c1 2.1 r1c1-45'],
  ['white-dot:r1c1r1c2:1', 'r1c2-1234', 'White dot between r1c1 and r1c2 2.1 r1c1-123'],
  ['xv:r1c1r1c2:V', 'r1c2-1', 'V between r1c1 and r1c2 2.1 r1c1-4'],
  ['non-consecutive', 'r1c1-3456', 'Non-consecutive rule 2.1 r1c2-12 r2c1-12'],
  ['arrow:r1c1:r1c1r1c2r1c3', 'r1c1-56', 'Arrow from r1c1 2.6 r1c1-2 r1c2-45 r1c3-45'],
  ['renban:r1c1r1c2r1c3', 'r1c1-23456', 'Renban line from r1c1 2.6 r1c2-456 r1c3-456'],
  ['sandwich:r1c0:14', '', 'Row sandwich of 14 2.6 r1c1-2345 r1c2-16 r1c3-16 r1c4-16 r1c5-16 r1c6-2345'],
  ['between:r1c1r1c2r1c3', 'r1c1-3456 r1c3-56', 'Between line from r1c1 to r1c3 2.6 r1c2-45 r1c3-12'],
])('%s', (rule, strikes, step) => {
  expect(stepsIn(byRule.find, `${openGrid(6, rule)} ${strikes}`)[0]).toBe(step);
});

test('what a rule forbids outright needs no step, and a cage has techniques of its own', () => {
  expect(stepsIn(byRule.find, openGrid(6, 'thermometer:r1c1r1c2r1c3 odd:r2c2'))).toEqual([]);
  expect(stepsIn(byRule.find, `${openGrid(6, 'cage:r1c1r1c2:5')} r1c2-4`)).toEqual([]);
});
