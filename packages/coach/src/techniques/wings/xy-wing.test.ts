import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { xyWing, xyzWing } from './xy-wing.ts';

test('xy-wing', () => {
  const position = '3h56dagib2g4..if5aaif7eb38dgb..94.af..1.g.2di4.921..cg9.gab.df..a2d.5i7..d.i.712. r5c1-6';
  expect(stepsIn(xyWing.find, position)).toEqual(['XY-Wing 4.2 r5c4-8 r5c6-8']);
});

test('xy-wing is spoilt by a few more candidates', () => {
  const position = '3h56dagib2g4..if5aaif7eb38dgb..94.af..1.g.2di4.921..cg9.gab.df..a2d.5i7..d.i.712.';
  expect(stepsIn(xyWing.find, position)).toEqual([]);
});

test('xyz-wing', () => {
  const position = 'h3d9a27e6.f....a.47a...6i.h..81b.5fg2..f..hdaag65h4b93....6ac8bfh.29.d1e.b1...6g9 r9c1-5';
  expect(stepsIn(xyzWing.find, position)).toEqual(['XYZ-Wing 4.4 r2c6-3 r9c6-3']);
});

test('xyz-wing is spoilt by a few more candidates', () => {
  const position = 'h3d9a27e6.f....a.47a...6i.h..81b.5f.2..f..hdaag65h4b93....6ac8bfh.29.d1e.b1...6g9 r9c1-5';
  expect(stepsIn(xyzWing.find, position)).toEqual([]);
});
