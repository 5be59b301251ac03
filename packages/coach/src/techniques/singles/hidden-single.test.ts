import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { hiddenSingle } from './hidden-single.ts';

test.each([
  [
    'in a column',
    '...........6..7.129..4..5......2.c4a.9.8d3..743......5.6.18.2.4.5..7..........1.9',
    ['Hidden single 1.5 r1c7=7'],
  ],
  [
    'in a region',
    '1..8.95.f..hf.....fi572.3h...1..68..8......f5..6...2.3.8..6.gc93ag...fe..6...7a4.',
    ['Hidden single 1.2 r6c8=1'],
  ],
  [
    'in a row',
    '.....c..63..4.79........3...c...54.18a73d..6.4..1...3.g2..c4..868.g2...c..3..8.7.',
    ['Hidden single 1.5 r4c5=7'],
  ],
])('hidden-single: %s', (_, position, steps) => {
  expect(stepsIn(hiddenSingle.find, position)).toEqual(steps);
});

test('hidden-single is spoilt by a few more candidates', () => {
  const position = '1..8.95.f..hf.....fi572.3h...1..68..8......f5..6...2.3.8..6.gc93ag...fe..6...7.4.';
  expect(stepsIn(hiddenSingle.find, position)).toEqual([]);
});
