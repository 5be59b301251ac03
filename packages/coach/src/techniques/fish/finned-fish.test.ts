import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { finnedJellyfish, finnedSwordfish, finnedXWing } from './finned-fish.ts';

test.each([
  [
    'in columns',
    'a...e39h..5.8.a.......7.1e.8..3.2.7.4.7.hebi32....gh6....5c..a8e.172h..93...19.2. r2c3-3',
    ['Finned X-Wing 4.3 r3c2-6 r3c3-6'],
  ],
  [
    'in rows',
    'b1g49f3e8..6.8abd..4..c.fa....9a.4.c..1..di.5..43..1727..1d3hbfdf...igcaa.c6..594 r8c3-5',
    ['Finned X-Wing 4.3 r4c2-8 r5c2-8'],
  ],
  [
    'sashimi',
    '6ab5dci8g...f981bchi372a...93f..2.a52.ai3e6.h.h5a..bc916.c.98.2c.h.1..i...9...3.a',
    ['Finned X-Wing 4.3 r8c2-4 r9c2-4'],
  ],
  [
    'with two fins',
    '..9.6gb51.af4.b.7.7.2i1.8df.b....46.1.d7.f..236...d.a.f.5..91....3....2.27a.d8..5 r2c5-3 r4c1-8 r5c2-8 r8c7-9 r8c9-79',
    ['Finned X-Wing 4.3 r5c5-5 r6c5-5'],
  ],
])('finned-x-wing: %s', (_, position, steps) => {
  expect(stepsIn(finnedXWing.find, position)).toEqual(steps);
});

test('finned-x-wing is spoilt by a few more candidates', () => {
  const positions = [
    'a...e39h..5.8.a.......7.1e.8..3.2.7.4.7.h.bi32....gh6....5c..a8e.172h..93...19.2. r2c3-3',
    'b1g49f3e8..6.8abd..4..c.fa....9a.4.c..1..di.5..43..1727..1d3hbfdf...igca..c6..594 r8c3-5',
    '6ab5dci8g...f981bchi372a...93f..2.a52.a.3e6.h.h5a..bc916.c.98.2c.h.1..i...9...3.a',
    '..9.6gb51..f4.b.7.7.2i1.8df.b....46.1.d7.f..236...d.a.f.5..91....3....2.27a.d8..5 r2c5-3 r4c1-8 r5c2-8 r8c7-9 r8c9-79',
  ];
  expect(positions.flatMap((position) => stepsIn(finnedXWing.find, position))).toEqual([]);
});

test.each([
  [
    'sashimi',
    '..2h7...37..9...8..8.5.......4c....h.2h74.6c.3g.f.89d.b..d35hf7he6ai7cb4d3g2hf..9 r2c2-6 r3c1-6',
    ['Finned Swordfish 5.5 r4c7-5 r4c8-5'],
  ],
  [
    'with a whole body',
    '.1.932....7.fh...i9..57...c....ie4.2.i4.b6.3..2...89...ei8.36..16.be9..4..8.fg.i5 r2c1-2',
    ['Finned Swordfish 5.5 r4c8-1 r6c8-1'],
  ],
])('finned-swordfish: %s', (_, position, steps) => {
  expect(stepsIn(finnedSwordfish.find, position)).toEqual(steps);
});

test('finned-swordfish is spoilt by a few more candidates', () => {
  const positions = [
    '..2h7...37..9...8..8.5.......4c....h.2.74.6c.3g.f.89d.b..d35hf7he6ai7cb4d3g2hf..9 r2c2-6 r3c1-6',
    '.1.932....7.fh....9..57...c....ie4.2.i4.b6.3..2...89...ei8.36..16.be9..4..8.fg.i5 r2c1-2',
  ];
  expect(positions.flatMap((position) => stepsIn(finnedSwordfish.find, position))).toEqual([]);
});

test.each([
  [
    'sashimi',
    '..8.a4b.id1..i687.9..hc.d1.ah.cf.9242i6d.81..3.d9ba..h....4..ha...1h..d.8da6.3.i2 r8c9-3',
    ['Finned Jellyfish 5.8 r7c6-7 r8c6-7'],
  ],
  [
    'with a whole body',
    '.1.932....7.fh...i9..57...c....ie4.2.i4.b6.3..2...89...ei8.36..16.be9..4..8.fg.i5 r2c1-2',
    ['Finned Jellyfish 5.8 r4c8-1 r6c8-1'],
  ],
])('finned-jellyfish: %s', (_, position, steps) => {
  expect(stepsIn(finnedJellyfish.find, position)).toEqual(steps);
});

test('finned-jellyfish is spoilt by a few more candidates', () => {
  const positions = [
    '..8.a4b.id1..i687.9..hc.d1..h.cf.9242i6d.81..3.d9ba..h....4..ha...1h..d.8da6.3.i2 r8c9-3',
    '.1.932....7.fh....9..57...c....ie4.2.i4.b6.3..2...89...ei8.36..16.be9..4..8.fg.i5 r2c1-2',
  ];
  expect(positions.flatMap((position) => stepsIn(finnedJellyfish.find, position))).toEqual([]);
});
