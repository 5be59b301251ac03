import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { sueDeCoq } from './sue-de-coq.ts';

test.each([
  [
    'four cells',
    '.85.2cdai..1ie4.gh9d.81..3ee.c.d.98a46.ah.3e2...5c.g6d..db6ehic2efc9h1d7...4ga5bf r4c6-7',
    'Sue de Coq 5.5 r6c2-2',
  ],
  [
    'five cells',
    '..9.1.357.1.6..hbi..2.9.6adb.hi..efa1i6hb5dgc.4....i82..a78ibdeh54.c.7if9bg...1c8 r2c6-3 r3c1-3 r3c2-3',
    'Sue de Coq 6.3 r1c6-4 r3c6-7',
  ],
  [
    'more cells',
    'c1gi.b...ebfd.397.id8g.6.2.h5.1.4...7c.2fh...a6.5.9...67chbad5idh1ciegf2b9e6d78..',
    'Sue de Coq 7.3 r3c7-5 r4c9-3 r5c9-1 r6c9-3',
  ],
  [
    'three cells in its crossing',
    '.6..2.89.h9....4..7..h..5...7.b51chdeh1...bfi4..968.e...8.4.6.....3h.9.5.5......8 r7c2-2 r8c2-2 r8c3-2 r9c3-2',
    'Sue de Coq 6.3 r8c2-1 r9c3-3',
  ],
  [
    'removals in both its houses',
    '.4.cbf51g....i...27f28..c49.3.9.2..5..5fc.4i..96e.8bg36..2.9......18.7.f....f3i.. r2c1-8 r2c2-8 r2c3-8 r2c6-15 r7c2-7 r7c5-4 r7c8-8 r9c3-7 r9c8-8',
    'Sue de Coq 7.3 r7c3-18 r8c1-25 r9c9-4',
  ],
])('a Sue de Coq has %s', (_, position, step) => {
  expect(stepsIn(sueDeCoq.find, position)[0]).toBe(step);
});
