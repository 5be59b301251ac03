import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { alignedExclusion } from './aligned-exclusion.ts';

test.each([
  [
    'a pair of peers',
    '81f473..99eg2..a4cdbcaei8gfe..3b..1.a6bi4.7c.c....1..2b856ad397.i4.c2..1.ca.9.... r9c4-5 r9c7-5 r9c8-5',
    ['Aligned pair exclusion 6.2 r6c8-8'],
  ],
  [
    'a triple',
    'h4b.56.i.e91.hg...g36.i2.h.2.he79...d.9hfc......24a8.9ibd71h3.....ibd..8ah7f359b4 r2c7-4 r2c8-6 r2c9-3 r3c7-1 r4c7-1 r4c8-16 r5c7-17 r6c8-3 r8c7-56 r8c8-56',
    ['Aligned triple exclusion 7.5 r2c9-6'],
  ],
])('aligned-exclusion: %s', (_, position, steps) => {
  expect(stepsIn(alignedExclusion.find, position)).toEqual(steps);
});

test('aligned-exclusion is spoilt by a few more candidates', () => {
  const position =
    '81f473..99eg2..a4cdbca.i8gfe..3b..1.a6bi4.7c.c....1..2b856ad397.i4.c2..1.ca.9.... r9c4-5 r9c7-5 r9c8-5';
  expect(stepsIn(alignedExclusion.find, position)).toEqual([]);
});
