import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { deathBlossom } from './death-blossom.ts';

test.each([
  [
    'a cell',
    '3..e..4.f.46.2c.......6dc1b97cd51fb86.d7h..53....c.....c.29..6...83..2..b.5.d..c7 r1c2-89 r1c3-7 r1c8-7 r2c1-57 r2c7-8 r3c2-9 r6c1-1 r6c2-12 r8c2-1 r9c2-1',
    'Death Blossom 7.5 r2c8-8',
  ],
  [
    'a cell that has the digit itself',
    '.134......b9.8.4....h.2..6.ie486....af7i3.5..8cb..1...2.a.9..7e..fb.5..1.95.a.2..',
    'Death Blossom 7.4 r8c1-4',
  ],
  [
    'the places for a digit in a house',
    '2f.a.gi4eg.5.d9a26diab5f7hccdgia2efhh1f47ec9b5bi6..d1g97..b16.d1.d.f.bg9f.b7id8.a',
    'Death Blossom 7.5 r7c4-8',
  ],
])('a blossom grows from %s', (_, position, step) => {
  expect(stepsIn(deathBlossom.find, position)[0]).toBe(step);
});
