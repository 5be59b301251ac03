import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { avoidableRectangle } from './avoidable-rectangle.ts';

const [TYPE_1, TYPE_2] = [
  '218efd7ci5..a79b8d.4.bh3faea.dh9...f.9b6a5.4.f8ec4.1i..b.7e.d63.5.d26ig.4..ic.... r9c3-1',
  '8...6.3...c.h.2......5374..1f5c.4...3gh1b..deid2.5h.3.48.b..e9c..a..ch76.i3.he21d r2c7-6 r4c9-79',
];

test('three placed corners take a digit from the fourth', () => {
  expect(stepsIn(avoidableRectangle.find, TYPE_1)).toEqual(['Avoidable rectangle, type 1 4.5 r4c7-5']);
});

test('two placed corners put the extra digit in one of the other two', () => {
  expect(stepsIn(avoidableRectangle.find, TYPE_2)).toEqual(['Avoidable rectangle, type 2 4.5 r2c7-9']);
});

test.each([
  ['r3c7', 24, TYPE_1],
  ['r3c9', 26, TYPE_1],
  ['r4c9', 35, TYPE_1],
  ['r5c2', 37, TYPE_2],
])('there is none if %s is a given', (_, cell, position) => {
  const digit = '.abcdefghi'.indexOf(position[cell]);
  expect(stepsIn(avoidableRectangle.find, position.slice(0, cell) + digit + position.slice(cell + 1))).toEqual([]);
});

test('it relies on there being one solution', () => {
  expect(avoidableRectangle.needsUniqueness).toBe(true);
});

test('the two blank corners must have the same extra digit', () => {
  const start = `${'a........b'.padEnd(81, '.')} r1c4-456789`;
  expect(stepsIn(avoidableRectangle.find, `${start} r2c4-456789`)).toHaveLength(1);
  expect(stepsIn(avoidableRectangle.find, `${start} r2c4-356789`)).toEqual([]);
});
