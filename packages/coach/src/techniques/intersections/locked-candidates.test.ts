import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { claiming, directClaiming, directPointing, pointing } from './locked-candidates.ts';

test.each([
  [
    'along a column',
    '8......1....35.7...72.41....9.4....a...a...3..14e...78..7.1.ce9...9.e84g.5....af2',
    ['Pointing 2.6 r1c7-9 r3c7-9'],
  ],
  [
    'along a row',
    '.....c..63..4.79........3...c..g54.18a73d..6.4..1...3.g2..c4..868.g2...c..3..8.7.',
    ['Pointing 2.6 r6c7-5 r6c9-5'],
  ],
])('pointing: %s', (_, position, steps) => {
  expect(stepsIn(pointing.find, position)).toEqual(steps);
});

test('pointing is spoilt by a few more candidates', () => {
  const position = '.....c..63..4.79........3...c..g54.18.73d..6.4..1...3.g2..c4..868.g2...c..3..8.7.';
  expect(stepsIn(pointing.find, position)).toEqual([]);
});

test.each([
  [
    'in a column',
    '6c......92d...3..171.4....886a.dbi7.5ig.81..bcb4..9ha..h3.5..2ddeb.c.19..gf2.dehc',
    ['Claiming 2.8 r1c4-5 r2c4-5'],
  ],
  [
    'in a row',
    '.....c..63..4.79........3...c...54.18a73d..6.4..1...3.g2..c4..868.g2...c..3..8.7.',
    ['Claiming 2.8 r6c7-5 r6c9-5'],
  ],
])('claiming: %s', (_, position, steps) => {
  expect(stepsIn(claiming.find, position)).toEqual(steps);
});

test('claiming is spoilt by a few more candidates', () => {
  const positions = [
    '6c......92d...3..171.4....886a...i7.5ig.81..bcb4..9ha..h3.5..2ddeb.c.19..gf2.dehc',
    '.....c..63..4.79........3...c...54.18.73d..6.4..1...3.g2..c4..868.g2...c..3..8.7.',
  ];
  expect(positions.flatMap((position) => stepsIn(claiming.find, position))).toEqual([]);
});

test.each([
  [
    'along a column',
    '2d.e....6.....4.5.5...784..3...25..d9.41...b5.e2.d.16...34.be...be..7f4.d.9.5.28.',
    ['Direct pointing 1.7 r5c7=3'],
  ],
  [
    'along a row',
    '.....c..63..4.79........3...c...54.18a73d..6.4..1...3.g2..c4..868.g2...c..3..8.7.',
    ['Direct pointing 1.7 r4c5=7'],
  ],
])('direct-pointing: %s', (_, position, steps) => {
  expect(stepsIn(directPointing.find, position)).toEqual(steps);
});

test('direct-pointing is spoilt by a few more candidates', () => {
  const positions = [
    '2d.e....6.....4.5.5...784..3...25..d9.41....5.e2.d.16...34.be...be..7f4.d.9.5.28.',
    '.....c..63..4.79........3...c...54.18a73d..6.4..1...3.g2..c4..868..2...c..3..8.7.',
  ];
  expect(positions.flatMap((position) => stepsIn(directPointing.find, position))).toEqual([]);
});

test.each([
  [
    'in a column',
    '2.......6.....4.5.5...784..3...25...9.41....5..2...16...34..........7.4...9.5.28.',
    ['Direct claiming 1.9 r5c8=2'],
  ],
  [
    'in a row',
    'ach..59..27eia..8.i64h7.ae.....91835ch6.5..i1eia..87...e..h9.....i...5.881.e.46.i',
    ['Direct claiming 1.9 r9c3=3'],
  ],
])('direct-claiming: %s', (_, position, steps) => {
  expect(stepsIn(directClaiming.find, position)).toEqual(steps);
});

test('direct-claiming is spoilt by a few more candidates', () => {
  const position = 'ach..59..27eia..8.i64h7.ae.....91835ch6.5..i1eia..87...e..h9.........5.881.e.46.i';
  expect(stepsIn(directClaiming.find, position)).toEqual([]);
});

test('a digit that was a hidden single already is no direct pointing', () => {
  const position = 'd65a8c.b.hacigbef4...def31h.dah.5.c6fe82cgad....f14.5.9..7dafh5...cb94ga1g4efh2i3';
  expect(stepsIn(directPointing.find, position)).toEqual([]);
});
