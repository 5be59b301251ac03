import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { uniqueRectangle } from './unique-rectangle.ts';

test.each([
  [
    'type 1',
    '...48bfia9dagfe3bh62hi1c..dai25c6hd7.8...4.f9df.hi..c...46..i8..7ic.h41fh.6.d9..3 r5c7-2',
    ['Unique rectangle, type 1 4.5 r9c7-57'],
  ],
  [
    'type 1, with a digit already gone',
    'ich27.1..46..h9cb.e.2c4.i8.c.eh9b7..8.i.f3e.b.b...4h39b93d..6ghg5dfchbi1.h.i274ec r6c3-1',
    ['Unique rectangle, type 1 4.5 r6c3-6'],
  ],
  [
    'type 2',
    'hidbfeg3a.1e.c7h...7ca.8..5.baf..e789.hg5a...g5fh2..1...75hfai2a8icgb6e4e62.1.chg r6c6-9',
    ['Unique rectangle, type 2 4.5 r3c7-4 r5c8-4'],
  ],
  [
    'type 3, with a naked pair',
    '....c1.6gc...47..e.9g.eh.438..egdc9adg316i5bhie1h236gd7..c8..5..8.4..gc2.3.g..... r7c7-9 r9c7-9',
    ['Unique rectangle, type 3 4.6 r2c7-18'],
  ],
  [
    'type 3, with a naked quad',
    'fch7be94a9d26hac5g5ga3dib68.8.a.c.7.3..4.2....16i.h....6.89.......b1.7...2.ec.... r4c9-5 r5c7-56 r5c8-9 r8c9-9 r9c9-9',
    ['Unique rectangle, type 3 4.8 r9c1-47'],
  ],
  [
    'type 3, with a naked triple',
    '...b1g..5..963e7...e7hdi2...84gb.e.6.g..9f3......5h.72.639hb1.g7..5f...i.9..746.. r5c1-1 r5c3-1',
    ['Unique rectangle, type 3 4.7 r9c8-38'],
  ],
  [
    'type 4',
    'a...e39h..5.8.a.......7.1e.8..3.2.7.4.7.hebi32....gh6....5c..a8e.172h..93...19.2. r2c3-3',
    ['Unique rectangle, type 4 4.5 r2c7-4 r8c7-4'],
  ],
  [
    'type 5',
    '......71.g.d5.a...831....e4..cad75.64.5c6h.g9f.g29e.d..726.i4....8.1.....4...3... r1c5-2 r1c6-2',
    ['Unique rectangle, type 5 4.5 r2c7-2 r2c8-2'],
  ],
  [
    'type 6 in rows',
    '..bg8cf1d6a7i548cb3hd2afe7i..9..12f5.3a.6.dig..f.i.cha..8.b..43..5..9.bh7bca489ef r6c1-4',
    ['Unique rectangle, type 6 4.5 r5c1-2 r6c6-2'],
  ],
])('unique-rectangle: %s', (_, position, steps) => {
  expect(stepsIn(uniqueRectangle.find, position)).toEqual(steps);
});

test('unique-rectangle is spoilt by a few more candidates', () => {
  const positions = [
    'hidbfeg3a.1e.c7h...7.a.8..5.baf..e789.hg5a...g5fh2..1...75hfai2a8icgb6e4e62.1.chg r6c6-9',
    '....c1.6gc...47..e.9g.eh.438..egdc9adg316i5.hie1h236gd7..c8..5..8.4..gc2.3.g..... r7c7-9 r9c7-9',
    'fch7be94a9d26hac5g5ga3dib68.8.a.c.7.3..4.2....16i.h....6.89.......b1.7...2.ec.... r4c9-5 r5c7-6 r5c8-9 r8c9-9 r9c9-9',
    '...b1g..5..963e7...e7hdi2...84gb.e.6.g..9f3......5h.72.639hb1.g7..5f...i.9..746.. r5c3-1',
  ];
  expect(positions.flatMap((position) => stepsIn(uniqueRectangle.find, position))).toEqual([]);
});

test('type 6 may be confined in its columns alone', () => {
  const position = '.f45gc.b...b.f4g.8..g..bd36.5f.48b.ggh..b.fd924.71f..56.52..8gddb.f.7.9.1g3d.9.fb';
  expect(stepsIn(uniqueRectangle.find, position)).toEqual(['Unique rectangle, type 6 4.5 r2c2-1 r3c4-1']);
});
