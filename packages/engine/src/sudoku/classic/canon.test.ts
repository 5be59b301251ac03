import { Random } from '@deduce/core';
import { emptyGrid, makeGrid, randomIsomorph } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { canon } from './canon.ts';
import { generate } from '../generate.ts';

const random = new Random('canon');

test('isomorphs share a canon that is below them all, and other grids do not', () => {
  const grids = Array.from({ length: 40 }, (_, index) => generate(random, { minClues: index * 2 + 3 }).puzzle.givens);
  for (let clues = 0; clues < 20; clues++)
    grids.push(emptyGrid().map((_, cell) => ((cell * 31) % 81 < clues ? 1 + random.below(9) : 0)));
  for (const grid of grids) {
    const lowest = makeGrid(canon(grid));
    for (let turn = 0; turn < 5; turn++) {
      const isomorph = randomIsomorph(grid, random);
      expect(makeGrid(canon(isomorph))).toBe(lowest);
      expect(lowest <= makeGrid(isomorph)).toBe(true);
    }
  }
  expect(new Set(grids.map((grid) => makeGrid(canon(grid)))).size).toBe(grids.length);
});

test('blanks come first', () => {
  expect(makeGrid(canon(emptyGrid().with(0, 7).with(27, 4)))).toBe(`${'.'.repeat(77)}1..2`);
});
