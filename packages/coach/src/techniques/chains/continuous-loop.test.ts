import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { continuousLoop } from './continuous-loop.ts';

test.each([
  [
    'of one digit',
    '.f2h7..i37d.9...8.i8.5.....fi4ce...h.2h74i6c.3g.f.89d.baid35hf7he6ai7cb4d3g2hfae9 r2c6-1 r2c9-5',
    'Continuous loop 6.5 r3c6-1 r6c9-1',
  ],
  [
    'of cells',
    '7h912de3f..d.6.a87f3a...4ib..56..8.9.i.....f..f8.i..1...6.3....9..8.56b...2.7f.e. r2c4-5 r5c5-14 r7c2-7 r7c4-4 r8c9-4',
    'Continuous loop 6.6 r8c2-1 r9c9-3',
  ],
  [
    'of both',
    '.85.2cdai..1ie4.gh9d.81..3ee.c.d.98a46.ah.3e2...5c.g6d..db6ehic2efc9h1d7...4ga5bf r4c6-7',
    'Continuous loop 7.0 r6c2-2',
  ],
  [
    'of one digit with a group',
    'g12..f.5.5f.9.b..g...7e.6.b8.7.9.2.6i.6....7.....fg5i.b7.f39.85..e42.7f.f...g5.2. r5c2-34 r5c4-138 r6c4-1 r6c9-1',
    'Grouped continuous loop 6.6 r2c8-1 r5c6-1',
  ],
  [
    'of both with a group',
    'c1gi.b...ebfd.397.id8g.6.2.h5b1.4.i.7ci2fh...a6d5.9b..67chbad5idh1ciegf2b9e6d78.. r4c9-3 r5c9-1 r6c9-3',
    'Grouped continuous loop 7.1 r3c7-5',
  ],
])('a loop %s removes along all its weak links', (_, position, step) => {
  expect(stepsIn(continuousLoop.find, position)[0]).toBe(step);
});
