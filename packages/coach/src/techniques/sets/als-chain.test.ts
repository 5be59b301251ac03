import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { alsChain, alsXyWing } from './als-chain.ts';

test.each([
  [
    'takes Z from the cells that see it in both outer sets',
    '.2..8..9...5.39.d2....ab.7....2ea68..1b.68geih5fig..b1edah2fi379f..45b1hb.8ai..6.',
    'ALS-XY-Wing 7.4 r4c3-3',
  ],
])('an ALS-XY-Wing %s', (_, position, step) => {
  expect(stepsIn(alsXyWing.find, position)[0]).toBe(step);
});

test.each([
  [
    'ends in one digit',
    '3ag...hf5dhb6c57ia9ef78abcd.3h...4...bic...8.fd52g8c1ihi4e6.17.b7ah9....563..gi.8',
    'Chain with almost locked sets 7.3 r5c9-6',
  ],
  [
    'ends in two digits',
    '3ag...hf5dhb6c57ia9ef78abcdg3h...4..abic...8gfd52g8c1ihi4e6.17.b7ah9....563..gi.8',
    'Chain with almost locked sets 7.3 r9c5-1',
  ],
  [
    'leaves a cell outside it one candidate',
    '3.7.4f...6.d9.cg1..5i...dcf.i24f1.7cd...2.6.9.f...iab49....d3...4...5..7..68.2.d. r1c2-2 r1c8-5 r1c9-2 r3c5-7 r5c2-8 r5c3-58 r6c1-5 r7c9-5 r8c7-8 r9c2-1',
    'Chain with almost locked sets 7.5 r7c2-7',
  ],
  [
    'closes into a loop',
    'b.68a.eig..a..9hf3...f5.142.9...6.7.1.4...f5.f7.......d1.3f.7..3f....41...8.41..6 r4c4-25 r4c9-8 r5c6-3 r6c3-5 r6c4-29 r6c6-238 r6c9-89',
    'Loop with almost locked sets 7.3 r6c5-23',
  ],
  [
    'locks its other digits in a loop',
    '3.i......a.6..73..5.2.c..8.if84...7cd3e7.6...gb13.....f1c..4gb829g..31d5he4.g.fc9 r5c5-1',
    'Loop with almost locked sets 7.3 r1c8-5 r1c9-24 r3c9-4',
  ],
])('a chain with a set %s', (_, position, step) => {
  expect(stepsIn(alsChain.find, position)[0]).toBe(step);
});
