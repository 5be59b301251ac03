import { expect, test } from 'vitest';
import { openGrid, stepsIn } from '../../testing/test-kit.ts';
import { inniesOuties, ruleOf45 } from './innies-outies.ts';

test.each([
  ['an innie', openGrid(9, 'cage:r1c1r1c2r1c3r1c4:20 cage:r1c5r1c6r1c7r1c8:18'), 'Rule of 45 2.2 r1c9=7'],
  ['an outie', openGrid(6, 'cage:r1c1r1c2r1c3:9 cage:r1c4r1c5r1c6r2c6:14'), 'Rule of 21 2.2 r2c6=2'],
  ['an innie beside a filled one', openGrid(6, 'cage:r1c2r1c3r1c4r1c5:13', '2'), 'Rule of 21 2.2 r1c6=6'],
  ['an innie of two rows', openGrid(4, 'cage:r1c1r2c1:3 cage:r1c2r1c3r2c3:7 cage:r1c4r2c4:6'), 'Rule of 10 2.2 r2c2=4'],
])('%s', (_, text, step) => {
  expect(stepsIn(ruleOf45.find, text)).toEqual([step]);
});

test('two innies have a sum, and no digit yet', () => {
  const text = openGrid(6, 'cage:r1c2r1c3r1c4r1c5:17');
  expect(stepsIn(ruleOf45.find, text)).toEqual([]);
  expect(stepsIn(inniesOuties.find, text)[0]).toBe('Innies and outies 3.1 r1c1-2456 r1c6-2456');
});

test('two outies that do not see each other may be alike', () => {
  const apart = openGrid(6, 'cage:r3c1r3c2r3c3r2c1:13 cage:r3c4r3c5r3c6r4c6:12');
  expect(stepsIn(inniesOuties.find, apart)).toContain('Innies and outies 3.1 r2c1-456 r4c6-456');
});

test('an innie and an outie have a difference', () => {
  const text = openGrid(6, 'cage:r1c1r1c2:5 cage:r1c3r1c4r1c5r2c5:12');
  expect(stepsIn(inniesOuties.find, text)).toContain('Innies and outies 3.9 r1c6-1234 r2c5-3456');
});
