import { expect, test } from 'vitest';
import { openGrid, stepsIn } from '../../testing/test-kit.ts';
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

test('a digit that both sides hold is not placed again', () => {
  // Rows 1 and 2 leave r1c3 and r2c3 over, and their regions r3c1 and r4c5.
  const stepsWith = (third) =>
    stepsIn(leftovers.find, openGrid(5, 'regions:11322-11422-13333-44442-55555', '001', '', third));
  expect(stepsWith('2')).toContain('Leftovers 2.9 r4c5=1');
  expect(stepsWith('1')).not.toContain('Leftovers 2.9 r4c5=1');
});
