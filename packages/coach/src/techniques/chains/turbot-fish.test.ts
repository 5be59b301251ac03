import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { emptyRectangle, skyscraper, turbotFish, twoStringKite } from './turbot-fish.ts';

test.each([
  [
    'in columns',
    '.d95h..c..631bd8..8..9c.4..d9hgfae23fc7he29da2e14i3f...g6b18c.4c.df7.......3d.7.. r3c9-2',
    ['Skyscraper 4.0 r8c2-1 r9c8-1'],
  ],
  [
    'in rows',
    'h5..91.c29.a3hb.4e.2.eg.ia8...h5.b.ab.h71.4eia.e.b.h.3ehbaf7ci4d16i385bg..92de18f r4c3-4',
    ['Skyscraper 4.0 r2c2-6 r4c1-6'],
  ],
])('skyscraper: %s', (_, position, steps) => {
  expect(stepsIn(skyscraper.find, position)).toEqual(steps);
});

test('skyscraper is spoilt by a few more candidates', () => {
  const positions = [
    '.d95h..c..631bd8..8..9c.4..d9hgfae23fc7he29da2e14i3f...g6b18c.4..df7.......3d.7.. r3c9-2',
    'h5..91.c29.a3hb.4e.2.eg..a8...h5.b.ab.h71.4eia.e.b.h.3ehbaf7ci4d16i385bg..92de18f r4c3-4',
  ];
  expect(positions.flatMap((position) => stepsIn(skyscraper.find, position))).toEqual([]);
});

test('two-string-kite', () => {
  const position = '.1.932....7.fh...i9..57...c....ie4.2.i4.b6.3..2...89...ei8.36..16.be9..4..8.fg.i5 r2c1-2';
  expect(stepsIn(twoStringKite.find, position)).toEqual(['Two-string kite 4.1 r6c3-6']);
  // The search remembers the digits that gave nothing, and must not count this one among them.
  expect(stepsIn(twoStringKite.find, position)).toEqual(['Two-string kite 4.1 r6c3-6']);
});

test('two-string-kite is spoilt by a few more candidates', () => {
  const position = '.1.932....7.fh...i9..57........ie4.2.i4.b6.3..2...89...ei8.36..16.be9..4..8.fg.i5 r2c1-2';
  expect(stepsIn(twoStringKite.find, position)).toEqual([]);
});

test.each([
  [
    'that is a kite',
    '.1.932....7.fh...i9..57...c....ie4.2.i4.b6.3..2...89...ei8.36..16.be9..4..8.fg.i5 r2c1-2',
    ['Turbot fish 4.1 r6c3-6'],
  ],
  [
    'that is a skyscraper',
    'i86b4.e.c....95.f857...fi.2.4.6.3.2i.6....c.d.....df51f....2..5.e2..9.3f43.e6.b9g r5c1-7 r5c3-7 r5c4-7 r5c5-7',
    ['Turbot fish 4.0 r7c4-8 r7c5-8'],
  ],
  [
    'through a region',
    'a...e39h..5.8.a.......7.1e.8..3.2.7.4.7.hebi32....gh6....5c..a8e.172h..93...19.2. r2c3-3',
    ['Turbot fish 4.2 r7c2-6'],
  ],
])('turbot-fish: %s', (_, position, steps) => {
  expect(stepsIn(turbotFish.find, position)).toEqual(steps);
});

test('turbot-fish is spoilt by a few more candidates', () => {
  const positions = [
    '.1.932....7.fh...i9..57........ie4.2.i4.b6.3..2...89...ei8.36..16.be9..4..8.fg.i5 r2c1-2',
    'i86b4.e.c....95.f857....i.2.4.6.3.2i.6....c.d.....df51f....2..5.e2..9.3f43.e6.b9g r5c1-7 r5c3-7 r5c4-7 r5c5-7',
    'a...e39h..5.8.a.......7.1e.8..3.2.7.4.7..ebi32....gh6....5c..a8e.172h..93...19.2. r2c3-3',
  ];
  expect(positions.flatMap((position) => stepsIn(turbotFish.find, position))).toEqual([]);
});

test.each([
  [
    'of two places',
    'a...e39h..5.8.a.......7.1e.8..3.2.7.4.7.hebi32....gh6....5c..a8e.172h..93...19.2. r2c3-3',
    ['Empty rectangle 4.2 r7c2-6'],
  ],
  [
    'with a group',
    '9....63.e..4c.af89.f3..9d.2f48.1c.5g2...fh1.d...7.dh.f..5f32.4h..f..ge.1...a.5.6c',
    ['Empty rectangle 4.3 r8c4-9'],
  ],
])('empty-rectangle: %s', (_, position, steps) => {
  expect(stepsIn(emptyRectangle.find, position)).toEqual(steps);
});

test('empty-rectangle is spoilt by a few more candidates', () => {
  const position = 'a...e39h..5.8.a.......7.1e.8..3.2.7.4.7..ebi32....gh6....5c..a8e.172h..93...19.2. r2c3-3';
  expect(stepsIn(emptyRectangle.find, position)).toEqual([]);
});

test('two parallel groups are no empty rectangle', () => {
  const position = '.b4h9c.f..9f5..h.d8.7f.43i224hif..5.6..d3.ih1i.17.hd2f46i.....h....8if45.h.1df..i';
  expect(stepsIn(emptyRectangle.find, position)).toEqual(['Empty rectangle 4.2 r7c7-7 r9c7-7']);
});
