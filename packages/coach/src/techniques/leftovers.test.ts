import { expect, test } from 'vitest';
import { openGrid, stepsIn } from '../test-kit.ts';
import { leftovers } from './leftovers.ts';

// Region 1 is row 1, but for r1c5, for which it has r2c1.
const REGIONS = 'regions:11112-12222-33333-44445-45555';

test('a leftover loses what the other cannot be', () => {
  expect(stepsIn(leftovers.find, `${openGrid(5, REGIONS)} r2c1-35`)).toEqual(['Leftovers 2.9 r1c5-35']);
});

test('a digit on one side is placed on the other', () => {
  expect(stepsIn(leftovers.find, openGrid(5, REGIONS, '00004'))[0]).toBe('Leftovers 2.9 r2c1=4');
});

test('boxes have none, nor have leftovers that are alike', () => {
  expect(stepsIn(leftovers.find, openGrid(4, '', '12'))).toEqual([]);
  expect(stepsIn(leftovers.find, `${openGrid(5, REGIONS)} r2c1-35 r1c5-35`)).toEqual([]);
});
