import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { strongLinks } from './strong-links.ts';

test.each([
  [
    'three in parallel lines',
    '.d.e8.9gf7...61....56..g.1.9a473efbh.68ad.5.7eg.....4.f..b1478.d...7.b...2g.e..64 r2c4-9 r2c7-3 r3c1-2 r3c7-3 r6c4-9 r6c6-29 r8c4-9 r8c6-9 r9c1-3',
    ['Three strong links 5.4 r1c3-2', 'Three strong links 5.5 r1c3-2', 'Three strong links 5.6 r1c3-2'],
  ],
  [
    'three in rows and columns',
    '375...6bd1d..c2i....b4.ga.386ib7edcabeacd9g..7348..e9bd.c7..b.5.2g..c84.....24c.. r3c5-89 r7c2-8 r7c5-1 r7c6-1 r8c1-9 r8c4-6 r9c4-1 r9c8-6 r9c9-6',
    ['Three strong links 5.6 r9c1-6'],
  ],
  [
    'three, with a group',
    '375...6bd1d..c2i....b4.ga.386ib7edcabeacd9g..7348..e9bd.c7..b.5.2g..c84.....24c.. r3c5-89 r7c2-8 r7c5-1 r7c6-1 r9c4-1',
    ['Three strong links 5.7 r9c8-6 r9c9-6'],
  ],
  [
    'three, with a region',
    'bh4.1.gf3315b6gh94igf8dc...8426...cg7...hb6d..f.7.49hb..h.....f.2...f3.863g.2h.1i r5c3-1 r5c4-59 r7c5-5 r7c7-5',
    ['Three strong links 5.5 r7c4-5 r7c6-5'],
  ],
  [
    'two, with a group',
    '.a7....c5hi2g3e6ad...1...9...ae.3.gfg5...6.2a9f.b7a..8.....718.1...5..6..76.a8..9 r3c3-3 r6c7-4 r7c3-3 r8c3-3 r8c7-3 r9c1-5 r9c7-34',
    ['Grouped strong links 4.3 r8c3-4'],
  ],
])('strong-links: %s', (_, position, steps) => {
  expect(stepsIn(strongLinks.find, position)).toEqual(steps);
});

test('strong-links is spoilt by a few more candidates', () => {
  const positions = [
    '.d.e8.9gf7...61....56..g.1.9a473efbh.68ad.5.7eg.....4.f..b1478.d...7.b...2g.e..64 r2c4-9 r2c7-3 r3c1-2 r3c7-3 r6c4-9 r6c6-9 r8c4-9 r8c6-9 r9c1-3',
    '375...6bd1d..c2i....b4.ga.386ib7edcabeacd9g..7348..e9bd.c7..b.5.2g..c84.....24c.. r3c5-89 r7c2-8 r7c5-1 r7c6-1 r8c1-9 r9c4-1 r9c8-6 r9c9-6',
    '375...6bd1d..c2i.....4.ga.386ib7edcabeacd9g..7348..e9bd.c7..b.5.2g..c84.....24c.. r3c5-89 r7c2-8 r7c5-1 r7c6-1 r9c4-1',
    'bh4.1.gf3315b6gh94igf8dc...8426...cg7...hb6d....7.49hb..h.....f.2...f3.863g.2h.1i r5c3-1 r5c4-59 r7c5-5 r7c7-5',
  ];
  expect(positions.flatMap((position) => stepsIn(strongLinks.find, position))).toEqual([]);
});

test('two parallel groups of a region are a link only in a chain of three', () => {
  const position = '.8i.5c4.bedc..2798..2dhice.8.dc76ib5cb..i4.8.9..h2..3db..ideh.34ihbc...173.6.82di';
  expect(stepsIn(strongLinks.find, position)).toEqual([
    'Three strong links 5.5 r6c3-1',
    'Three strong links 5.7 r6c3-1',
    'Three strong links 5.7 r7c8-6',
  ]);
});
