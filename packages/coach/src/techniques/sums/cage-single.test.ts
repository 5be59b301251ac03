import { expect, test } from 'vitest';
import { openGrid, stepsIn } from '../../testing/test-kit.ts';
import { cageSingle } from './cage-single.ts';

test('the last cell takes what is left of the sum', () => {
  expect(stepsIn(cageSingle.find, openGrid(9, 'cage:r1c1r1c2r2c1:15', '48'))).toEqual([
    'Last cell of a cage 1.0 r2c1=3',
  ]);
  expect(stepsIn(cageSingle.find, openGrid(12, 'cage:r1c9r1c10:23', '00000000C'))).toEqual([
    'Last cell of a cage 1.0 r1c10=B',
  ]);
});

test('two blank cells, or a cage with no sum, give nothing', () => {
  expect(stepsIn(cageSingle.find, openGrid(9, 'cage:r1c1r1c2r2c1:15', '4'))).toEqual([]);
  expect(stepsIn(cageSingle.find, openGrid(9, 'cage:r1c1r1c2', '4'))).toEqual([]);
});
