import { Random } from '@deduce/core';
import { CLASSIC_GEOMETRY, clueCount } from '@deduce/core/sudoku';
import { judge } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { checkOrder, generate, generateToOrder, rate } from '../index.ts';

const deal = (order) => generateToOrder(new Random('order'), order).value;
const cellsOf = (text) => CLASSIC_GEOMETRY.cells.filter((cell) => text[cell] !== '.');
const DIAMOND = cellsOf('x...x...x.x.....x...x.x.x.....x.x...x.x...x.x...x.x.....x.x.x...x.....x.x...x...x');

test.each([
  [{ clues: [22, 22] }, 22],
  [{ clues: [45, 45], symmetry: 'rotate90' }, 45],
  [{ clues: [20, 20], size: 6 }, 20],
])('%j has that many clues', (order, clues) => expect(clueCount(deal(order).puzzle.givens)).toBe(clues));

test.each([1, 2.3, 4.2, 7.2])('a rating of %f is met exactly', (rating) => {
  expect(rate(deal({ rating: [rating, rating] }).puzzle).rating).toBe(rating);
});

test('a pattern is met at a level too', () => {
  const { puzzle, solution } = deal({ pattern: DIAMOND, level: 'hard' });
  expect(CLASSIC_GEOMETRY.cells.filter((cell) => puzzle.givens[cell] !== 0)).toEqual(DIAMOND);
  expect([judge(puzzle), rate(puzzle).level]).toEqual([{ status: 'unique', solution }, 'hard']);
});

test('a search shows its progress, and says when it reaches its limit', () => {
  const heard = [];
  const made = generateToOrder(new Random('order'), { clues: [17, 17], maxAttempts: 400 }, (tried) =>
    heard.push(tried),
  );
  expect([heard, made.error]).toEqual([[200, 400], expect.stringContaining('in 400 attempts, which is the limit')]);
});

test.each([
  [{ clues: [10, 16] }, 'no puzzle has fewer than 17 clues'],
  [{ clues: [37, 40], size: 6 }, 'the grid has only 36 cells'],
  [{ clues: [26, 27], symmetry: 'rotate90' }, 'no pattern with the symmetry rotate90 has 26 to 27 clues'],
  [{ rating: [12, 13] }, 'ratings run from 1.0 to 11.9'],
  [{ rating: [3, 4], level: 'easy' }, 'easy puzzles are generated up to a rating of 1.2; leave the level out'],
  [{ rating: [1, 2], level: 'hard' }, 'a rating of 2 is medium, not hard'],
  [{ rating: [1, 2], size: 6 }, 'only a classic puzzle is generated for a rating'],
  [{ pattern: DIAMOND, clues: [30, 30] }, 'the pattern has 24 clues; leave their number out'],
  [{ pattern: DIAMOND.slice(1), symmetry: 'flip' }, 'the pattern lacks the symmetry flip, at r1c1 and r9c1'],
  [{ pattern: [81] }, 'a pattern lists cells from 0 to 80, each once'],
])('%j is refused', (order, error) => expect(checkOrder(order)).toEqual({ ok: false, error }));

test('generate gives the puzzle itself, and throws where an order is refused', () => {
  expect(generate(new Random('order'), { level: 'easy' })).toEqual(deal({ level: 'easy' }));
  expect(() => generate(new Random('order'), { rating: [1, 2], size: 6 })).toThrow('only a classic puzzle');
});
