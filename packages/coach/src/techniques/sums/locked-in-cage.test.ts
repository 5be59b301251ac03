import { expect, test } from 'vitest';
import { openGrid, stepsIn } from '../../testing/test-kit.ts';
import { lockedInCage } from './locked-in-cage.ts';

const stepsOf = (text) => stepsIn(lockedInCage.find, text);

test('a digit of every combination goes from the cells that see all its places', () => {
  expect(stepsOf(openGrid(6, 'cage:r1c3r1c4r1c5:8'))).toEqual(['Locked in a cage 2.7 r1c1-1 r1c2-1 r1c6-1']);
});

test('with one place, it is placed', () => {
  expect(stepsOf(`${openGrid(6, 'cage:r1c3r1c4r1c5:8')} r1c3-1 r1c4-1`)).toEqual(['Locked in a cage 2.7 r1c5=1']);
});

test('a digit that a house has only in the cage rules out the combinations without it', () => {
  const confined = `${openGrid(6, 'cage:r1c3r1c4:7')} r1c1-6 r1c2-6 r1c5-6`;
  expect(stepsOf(`${confined} r1c6-6`)).toEqual(['Locked in a cage 2.7 r1c3-2345 r1c4-2345']);
  expect(stepsOf(confined)).toEqual([]);
});

test('a digit with one place in the cage and one outside it is not confined', () => {
  expect(stepsOf(`${openGrid(6, 'cage:r1c3r1c4:7')} r1c1-6 r1c2-6 r1c4-6 r1c5-6`)).toEqual([]);
});
