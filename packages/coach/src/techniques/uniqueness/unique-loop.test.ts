import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { findUniqueLoops, uniqueLoop } from './unique-loop.ts';

test.each([
  [
    'of 6 cells, type 1',
    'i.2.8.47a8.gb..e3i5.a.9.bfha.f.38g4b3h4.2.1ieb7....fhcf1h35d9b74..hgb31fg2c1fihed',
    ['Unique loop, type 1 4.6 r6c4-59'],
  ],
  [
    'of 6 cells, type 2',
    'fd..ga5..3.a.d5.767e.2f3.a4i.4fah3e...ec92d.....457...286gcda9ee..1bfg4h4a7e8i... r1c9-2 r6c3-8 r6c7-2',
    ['Unique loop, type 2 4.6 r1c8-2 r2c2-2'],
  ],
  [
    'of 6 cells, type 3, with a naked pair',
    '5f98ag.2..2.f4.1..4...236..f......a.....6289..9.7..56..e64.8.c1.4...f.58..7.5..df r2c9-37 r3c9-7 r4c7-27 r4c9-34',
    ['Unique loop, type 3 4.7 r4c2-3 r4c3-34 r4c5-3'],
  ],
  [
    'of 6 cells, type 3, with a naked triple',
    '..46..98.i........3....i...4b18.5.fie37if1.d.896d2..1e.dc...69.f..3i4..1b.97.f5c4 r1c5-1 r2c2-18 r2c7-237 r3c2-1 r3c7-27 r7c9-2 r8c7-7',
    ['Unique loop, type 3 4.8 r2c5-15 r2c6-2 r3c5-15'],
  ],
  [
    'of 6 cells, type 4',
    '5d.a8..9.a...57h.4g3hdi2afe..1.g.48chec9a4..667d.2.i5a3a7.f..d9dh..cif1..6..41..h',
    ['Unique loop, type 4 4.6 r2c3-2 r9c3-2'],
  ],
  [
    'of 8 cells, type 1',
    '.259....1iha.5...7.6g...e.9agbe9h63deid2..agh6381..2ie2d9g.e81.8a.dbig5.7e....id2 r1c5-346 r1c6-34 r2c6-36 r3c5-38 r3c6-3 r9c4-3 r9c5-36',
    ['Unique loop, type 1 4.7 r9c6-36'],
  ],
])('unique-loop: %s', (_, position, steps) => {
  expect(stepsIn(uniqueLoop.find, position)).toEqual(steps);
});

test('unique-loop is spoilt by a few more candidates', () => {
  const positions = [
    'i.2.8.47a8.gb..e3i5.a.9.bfha...38g4b3h4.2.1ieb7....fhcf1h35d9b74..hgb31fg2c1fihed',
    '5f98ag.2..2.f4.1..4...236..f......a.....6289..9.7..56..e64.8.c1.4...f.58..7.5..df r2c9-7 r3c9-7 r4c7-27 r4c9-34',
    '..46..98.i........3....i...4b18.5.fie37if1.d.896.2..1e.dc...69.f..3i4..1b.97.f5c4 r1c5-1 r2c2-18 r2c7-237 r3c2-1 r3c7-27 r7c9-2 r8c7-7',
    '5d.a8..9.a...57h.4g3hdi2afe..1.g.48ch.c9a4..667d.2.i5a3a7.f..d9dh..cif1..6..41..h',
  ];
  expect(positions.flatMap((position) => stepsIn(uniqueLoop.find, position))).toEqual([]);
});

test.each([
  [
    'of 4 cells, type 3, with a hidden pair',
    '...b1g..5..963e7...e7hdi2...84gb.e.6.g..9f3......5h.72.639hb1.g7..5f...i.9..746.. r5c1-1 r5c3-1',
    ['Unique rectangle, type 3 4.5 r9c8-38'],
  ],
  [
    'of 4 cells, type 3, with a hidden quad',
    '2.179..8..4..18gb...7.2f.........4....4...217..5.....8.9h63.5.23eb98.....7f...h.. r1c6-3 r1c9-36 r4c1-1 r4c2-368 r4c4-35 r4c5-5 r4c6-57 r5c4-3 r6c1-1 r6c2-36 r6c4-3 r6c6-7 r8c6-1 r9c4-45 r9c8-4 r9c9-14',
    ['Unique rectangle, type 3 4.7 r5c6-5 r6c6-4'],
  ],
  [
    'of 4 cells, type 3, with a hidden triple',
    '..cbi..h.7.6c.8...89bfg.3.4.f.g2.......5.6....7.1.9.3.ih5d62a736bgh..i45..19e7.6. r1c1-5 r1c7-5 r1c9-1 r4c1-4 r5c1-4 r5c2-4 r5c7-2 r6c1-4 r6c7-48 r6c9-8',
    ['Unique rectangle, type 3 4.6 r5c9-129'],
  ],
  [
    'of 4 cells, type 3, with a naked pair',
    '....c1.6gc...47..e.9g.eh.438..egdc9adg316i5bhie1h236gd7..c8..5..8.4..gc2.3.g..... r7c7-9 r9c7-9',
    ['Unique rectangle, type 3 4.6 r2c7-18'],
  ],
  [
    'of 4 cells, type 3, with a naked quad',
    '..8.516...69h..1.5...f.97....5.1f....8.9.34e....e.8.7.3...8........64.....1.i...2 r1c4-3 r3c1-24 r3c2-234 r4c8-2 r6c9-39 r7c9-16 r8c9-1',
    ['Unique rectangle, type 3 4.8 r8c1-279 r9c1-47'],
  ],
  [
    'of 4 cells, type 3, with a naked triple',
    '5..9.c74......e3.8c2...hi...6.5c7d....3..2.g9.4.ahi.63....9d.3.dc2851fig.9.c.f..4 r7c7-5 r9c7-5',
    ['Unique rectangle, type 3 4.7 r2c1-17 r2c3-17'],
  ],
  [
    'of 6 cells, type 3, with a hidden pair',
    '.9.3..4e1.63..eg92d.5bi...8....1i.2.9..6.c.....4h52i.g54i...b.c...52d.79...9c.ed6 r3c6-6 r4c7-8 r5c2-18 r5c3-18 r6c8-1 r8c1-1 r8c2-1 r9c1-1 r9c2-1 r9c6-7',
    ['Unique loop, type 3 4.6 r8c1-8'],
  ],
  [
    'of 8 cells, type 3, with a hidden pair',
    '.8319.....b4g5.....9g......4ai.g.ef2cge9..a84h62eda37i9e6..7.3.7d1..i62eb3h..5... r2c6-6 r3c4-348 r3c5-26 r3c6-38 r7c4-8 r7c5-8',
    ['Unique loop, type 3 4.7 r7c9-1', 'Unique loop, type 4 4.7 r2c9-8 r3c9-8'],
  ],
])('on the scale, a loop %s', (_, position, steps) => {
  expect(stepsIn(findUniqueLoops, position)).toEqual(steps);
});

test('on the scale, a loop is spoilt by a few more candidates', () => {
  const positions = [
    '...b1g..5..963e7...e7hdi2...84gb.e.6.g..9f3......5h.72.639hb1.g7..5f...i.9..746.. r5c3-1',
    '2.179..8..4..18gb...7.2f.........4....4...217..5.....8.9h63.5.23eb98.....7f...h.. r1c6-3 r1c9-36 r4c1-1 r4c2-68 r4c4-35 r4c5-5 r4c6-57 r5c4-3 r6c1-1 r6c2-36 r6c4-3 r6c6-7 r8c6-1 r9c4-45 r9c8-4 r9c9-14',
    '..cbi..h.7.6c.8...89bfg.3.4.f.g2.......5.6....7.1.9.3.ih5d62a736bgh..i45..19e7.6. r1c1-5 r1c7-5 r1c9-1 r4c1-4 r5c2-4 r5c7-2 r6c1-4 r6c7-48 r6c9-8',
    '....c1.6gc...47..e.9g.eh.438..egdc9adg316i5.hie1h236gd7..c8..5..8.4..gc2.3.g..... r7c7-9 r9c7-9',
  ];
  expect(positions.flatMap((position) => stepsIn(findUniqueLoops, position))).toEqual([]);
});

test('a loop of ten cells or more is rated 5.0', () => {
  const position = '7536.ia.8.4ha3gei.ai62eh7..e3a.8.ig.9.gc.1h45h..ige..1.aih.4.e7.h5g9..a..7.ea.489';
  expect(stepsIn(findUniqueLoops, position)).toEqual(['Unique loop, type 2 5.0 r8c7-3']);
});

test('a path with three cells in a house is no loop', () => {
  const position = '8cg52.a9d19.gc4e.84e..ah.cg..8cdeg.17d5a6..8c.achg9.4e3gd..1he6.h1.ecdg.5..4h7ca.';
  expect(stepsIn(findUniqueLoops, position)).toEqual(['Unique loop, type 1 4.7 r4c1-26']);
});

test('of equal ratings, the scale takes the lowest type', () => {
  const position = 'ag6..95d.42c.f....ieh.7..3f5i2..6..4hdg...3f.f31..g.5.3h561b4..bf.g.c8ae7a....623 r2c4-1';
  expect(stepsIn(findUniqueLoops, position)).toEqual([
    'Unique rectangle, type 1 4.5 r9c5-49',
    'Unique rectangle, type 3 4.5 r2c7-1',
  ]);
});
