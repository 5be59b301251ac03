import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { jellyfish, swordfish, xWing } from './fish.ts';

test.each([
  [
    'in columns',
    '3h56dagib2g4..if5aaif7eb38dgb..94.af..1.g.2di4.921..cg9.gab.df..a2d.5i7..d.i.712. r5c1-6',
    ['X-Wing 3.2 r5c4-3 r7c9-3'],
  ],
  [
    'in rows',
    '8fba.7e.4eg1.6dbh.3dieh2faga2f4e..7h.c5.1h.2f.9hb.6a.ebe4...8f1ih3fda7eb6agh25... r9c7-9',
    ['X-Wing 3.2 r7c5-3 r9c8-3'],
  ],
])('x-wing: %s', (_, position, steps) => {
  expect(stepsIn(xWing.find, position)).toEqual(steps);
});

test('x-wing is spoilt by a few more candidates', () => {
  const positions = [
    '3h56dagib2g4...f5aaif7eb38dgb..94.af..1.g.2di4.921..cg9.gab.df..a2d.5i7..d.i.712. r5c1-6',
    '8fba.7e.4eg1.6dbh.3dieh2faga2f4e..7h.c5.1h.2f.9hb.6a..be4...8f1ih3fda7eb6agh25... r9c7-9',
  ];
  expect(positions.flatMap((position) => stepsIn(xWing.find, position))).toEqual([]);
});

test.each([
  [
    'in columns',
    '1d.fi.c.8fi58cgb1d.c8..46.ic51ih67d2i64gb3aheh...d.9fc..c.6.h9g..9c.h4bf.8f.7i53a',
    ['Swordfish 3.8 r7c1-2 r7c4-2'],
  ],
  [
    'in rows',
    '4ci2fahe78fa53g2dieg2d89ca6.a8i...23.id...5.a.be.1f98d.h7a.3..515f.i..c..d3f..1.. r4c5-7 r9c6-2',
    ['Swordfish 3.8 r5c1-7 r5c4-7'],
  ],
])('swordfish: %s', (_, position, steps) => {
  expect(stepsIn(swordfish.find, position)).toEqual(steps);
});

test('swordfish is spoilt by a few more candidates', () => {
  const positions = [
    '1d.fi.c.8fi58cgb1d.c8..46.ic51ih67d2i64gb3aheh...d.9fc..c.6.h9g..9c.h4bf.8..7i53a',
    '4ci2fahe78fa53g2dieg2d89ca6.a8i...23.id...5.a.be.1f98d.h7a.3..515f.i..c..d3f..1.. r9c6-2',
  ];
  expect(positions.flatMap((position) => stepsIn(swordfish.find, position))).toEqual([]);
});

test.each([
  [
    'in columns',
    '8fba.7e.4eg1.6dbh.3dieh2faga2f4e..7h.c5.1h.2f.9hb.6a.ebe4...8f1ih3fda7eb6agh25... r9c7-9',
    ['Jellyfish 5.2 r7c5-3 r9c8-3'],
  ],
  [
    'in rows',
    '3h56dagib2g4..if5aaif7eb38dgb..94.af..1.g.2di4.921..cg9.gab.df..a2d.5i7..d.i.712. r5c1-6',
    ['Jellyfish 5.2 r5c4-3 r7c9-3'],
  ],
])('jellyfish: %s', (_, position, steps) => {
  expect(stepsIn(jellyfish.find, position)).toEqual(steps);
});

test('jellyfish is spoilt by a few more candidates', () => {
  const positions = [
    '8fba.7e.4eg1.6dbh.3dieh2faga2f4e..7h.c5.1h.2f.9hb.6a..be4...8f1ih3fda7eb6agh25... r9c7-9',
    '3h56dagib2g4...f5aaif7eb38dgb..94.af..1.g.2di4.921..cg9.gab.df..a2d.5i7..d.i.712. r5c1-6',
  ];
  expect(positions.flatMap((position) => stepsIn(jellyfish.find, position))).toEqual([]);
});
