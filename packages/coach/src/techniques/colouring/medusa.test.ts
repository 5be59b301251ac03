import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { medusa } from './medusa.ts';

test.each([
  [
    'a candidate that both colours rule out',
    '.2..8..9...5.39.d2....ab.7....2ea68..1b.68geih5fig..b1edah2fi379f..45b1hb.8ai..6.',
    '3D Medusa 7.1 r1c1-7',
  ],
  [
    'a colour twice in a cell',
    'b..idg3h171hcbfd9ec49...gb68231fieg4....5b.ci9......ab.cg6i.b58.92.781fc.h.2..i4g r5c1-4 r9c3-5',
    '3D Medusa 7.1 r3c4-5 r3c5-8 r3c6-1 r6c5-3 r6c6-4 r7c1-4 r7c6-1 r8c1-5 r8c4-4 r9c5-1 r9c6-35',
  ],
  [
    'a colour twice in a house',
    'g8..4.e6ad5a7hfcb99.65..gdhf7dh.21.e8...6.2g42..d.78.f5.h..4fa.3f...hd52a4.6..ih.',
    '3D Medusa 7.0 r1c3-2 r3c2-3 r3c5-2 r7c2-2 r7c4-2 r8c3-9 r8c5-7 r9c3-7 r9c5-2',
  ],
  [
    'a colour that empties a cell',
    '3ag...hf5dhb6c57ia9ef78ab...3h...4...bic...8.fd52g8c1ihi4e6.17.b7ah9....563..gi.8',
    '3D Medusa 7.0 r3c8-4 r3c9-3 r8c8-3 r8c9-4',
  ],
])('a Medusa finds %s', (_, position, step) => {
  expect(stepsIn(medusa.find, position)[0]).toBe(step);
});
