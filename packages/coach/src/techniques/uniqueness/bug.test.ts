import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { bug } from './bug.ts';

test.each([
  [
    'type 1',
    'h1.932.d.c7.fhd.ai9d.57ah.c.hacie4.2ei4.b6.3h.2c..89e..ei8.36..16gbe9ch4.c8.fg.i5 r6c4-1',
    ['Bivalue universal grave, type 1 5.6 r6c9-16'],
  ],
  [
    'type 2',
    '3ag...hf5dhb6c57ia9ef78abcdg3h...4..abic...8gfd52g8c1ihi4e6.17.b7ah9....563..gi.8',
    ['Bivalue universal grave, type 2 5.7 r1c5-4 r8c6-4'],
  ],
  [
    'type 3, with a pair',
    '.bde3.f196ai.d.c.5.3.6a9.4b4h.....f..f2.8.d..1i3d6..bh95h..f1cdcdfhi12egb7a354..f r2c6-7 r3c1-7 r4c4-27 r4c6-7 r5c4-7 r5c6-7',
    ['Bivalue universal grave, type 3 5.8 r4c5-7'],
  ],
  [
    'type 3, with a quad',
    'hdf.ce7..g52.ha.3.i1c.6g58.f..5.h.g.eg.3.9...b.8g1f4..c87fe412iaf589bcdg42iag3... r4c9-2 r5c7-6 r5c9-2',
    [
      'Bivalue universal grave, type 4 5.7 r5c9-6 r9c9-5',
      'Bivalue universal grave, type 3 6.0 r4c9-1',
      'Bivalue universal grave, type 3 6.1 r6c9-3',
    ],
  ],
  [
    'type 3, with a triple',
    '36b...18ed97he1...ae832fidgia4gch2e627efadhc9fhcbie4ga53f18.g.4h.a...e..7.i5...1h r8c6-2',
    ['Bivalue universal grave, type 3 5.9 r8c9-2'],
  ],
  [
    'type 4',
    '71e89dfcb.4.fabehg.8.g35ai4h.de6gba..egab384.1..idh7e.e7.ch.d2a4.a25.c7h..8dga96e',
    ['Bivalue universal grave, type 4 5.7 r6c2-6 r6c3-3'],
  ],
])('bug: %s', (_, position, steps) => {
  expect(stepsIn(bug.find, position)).toEqual(steps);
});

test('bug is spoilt by a few more candidates', () => {
  const positions = [
    'h1.932.d.c7.f.d.ai9d.57ah.c.hacie4.2ei4.b6.3h.2c..89e..ei8.36..16gbe9ch4.c8.fg.i5 r6c4-1',
    '3.g...hf5dhb6c57ia9ef78abcdg3h...4..abic...8gfd52g8c1ihi4e6.17.b7ah9....563..gi.8',
    '.bde3.f196.i.d.c.5.3.6a9.4b4h.....f..f2.8.d..1i3d6..bh95h..f1cdcdfhi12egb7a354..f r2c6-7 r3c1-7 r4c4-27 r4c6-7 r5c4-7 r5c6-7',
    '.df.ce7..g52.ha.3.i1c.6g58.f..5.h.g.eg.3.9...b.8g1f4..c87fe412iaf589bcdg42iag3... r4c9-2 r5c7-6 r5c9-2',
  ];
  expect(positions.flatMap((position) => stepsIn(bug.find, position))).toEqual([]);
});
