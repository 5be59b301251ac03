import { Random } from '@deduce/core';
import { emptyGrid, startPosition } from '@deduce/core/sudoku';
import { generate } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { boardOf } from '../board/board.ts';
import { climb } from '../techniques/ladder.ts';
import { rate, rateInSteps, rateUpTo } from './rate.ts';
import { wayFrom } from './scale.ts';

const made = Array.from({ length: 120 }, (_, index) => generate(new Random('rate', index)));
const ratings = made.map(({ puzzle }) => rate(puzzle));

test('a ceiling changes no rating up to it, and gives none above it', () => {
  for (const ceiling of [0.5, 1.2, 1.7, 2.3, 2.5, 3.4, 4, 4.2, 4.9, 5.6, 6.6, 7.3, 7.6, 8.3, 8.9]) {
    made.forEach(({ puzzle }, index) => {
      const isWithin = ratings[index].rating <= ceiling;
      expect(rateUpTo(puzzle, ceiling)).toMatchObject(isWithin ? ratings[index] : { rating: null, hardest: null });
    });
  }
});

test('taking easy steps in any order gives the rating that one step at a time does', () => {
  made.forEach(({ puzzle }, index) => {
    const steps = [];
    const board = boardOf(startPosition(puzzle));
    if (!climb(board, wayFrom(0, Infinity).ladder, (step) => steps.push(step) > 0)) return;
    const rating = Math.max(...steps.map((step) => step.rating));
    expect(ratings[index]).toMatchObject({ rating, hardest: steps.find((step) => step.rating === rating).technique });
  });
});

test('above a ceiling, the level is the lowest that the puzzle can have', () => {
  const { puzzle } = made[ratings.findIndex(({ rating }) => rating > 8)];
  expect([1, 1.2, 2.3, 3.3, 3.4, 4.9, 8].map((ceiling) => rateUpTo(puzzle, ceiling).level).join(' ')).toBe(
    'easy medium hard hard expert diabolical diabolical',
  );
});

test('a rating in steps reports each forcing chain, and other ratings may come between', () => {
  const index = ratings.findIndex(({ rating }) => rating > 8.4);
  const steps = rateInSteps(made[index].puzzle, Infinity);
  const reports = [];
  let next = steps.next();
  for (; !next.done; next = steps.next()) {
    reports.push(next.value);
    rate(made[0].puzzle);
  }
  expect(next.value).toEqual(ratings[index]);
  expect(reports[0].rating).toBeLessThanOrEqual(7.5);
  expect(reports.map(({ done }) => done)).toEqual(reports.map(({ done }) => done).sort((a, b) => a - b));
});

test('a full grid is rated 0, and a puzzle that is not unique is refused', () => {
  expect(rate(made[0].solution)).toEqual({ rating: 0, level: 'easy', hardest: null, pearl: 0, diamond: 0 });
  expect(() => rateUpTo(emptyGrid(), 5)).toThrow('exactly one solution');
  expect(() => rateInSteps(emptyGrid(), 5).next()).toThrow('exactly one solution');
});
