import { expect, test } from 'vitest';
import { regionFlaws } from './regions.ts';
import { parseSetup } from './setup.ts';

test.each([
  ['1122-1122-3344-3344', []],
  ['0000-0000-0000-0000', []],
  ['1122-1122-0000-0000', ['2 of the 4 regions are missing']],
  [
    '1122-1122-3344-3330',
    ['the region at r3c1 has 5 cells, and needs 4', 'the region at r3c3 has 2 cells, and needs 4'],
  ],
  ['2211-1122-3344-3344', ['the region at r1c3 is in 2 pieces', 'the region at r1c1 is in 2 pieces']],
])('the flaws of %s', (regions, messages) => {
  const { variant } = parseSetup(`sudoku4/regions:${regions}/givens:0000-0000-0000-0000`).value;
  expect(regionFlaws(variant).map(({ message }) => message)).toEqual(messages);
});
