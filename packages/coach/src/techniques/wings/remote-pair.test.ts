import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { remotePair } from './remote-pair.ts';

test.each([
  [
    'four',
    '..9..7...5h..1di.2..d..9...85b..31i..d6h9ab.e1i...b.86df8i3e7ba2ca7d6he9ig5ab8f4c',
    'Remote pair 4.0 r2c8-37',
  ],
  [
    'six',
    '..8.a4b.id1..i687.9..hc.d1.ah.cf.9242i6d.81..3.d9ba..h....4..ha...1h..d.8da6.3.i2 r8c9-3',
    'Remote pair 5.4 r6c7-57',
  ],
])('a run of %s cells takes both digits from a cell that sees its ends', (_, position, step) => {
  expect(stepsIn(remotePair.find, position)[0]).toBe(step);
});

test('a run of five takes nothing from r9c1, which sees only its like ends', () => {
  const strikes = ['r1c1', 'r1c5', 'r5c5', 'r5c9', 'r9c9'].map((cell) => `${cell}-3456789`);
  expect(stepsIn(remotePair.find, ['.'.repeat(81), ...strikes].join(' ')).toSorted()).toEqual([
    'Remote pair 4.0 r1c9-12 r5c1-12',
    'Remote pair 4.0 r1c9-12 r9c5-12',
  ]);
});
