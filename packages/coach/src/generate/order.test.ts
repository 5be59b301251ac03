import { Random } from '@deduce/core';
import { clueCount, makeGrid, randomIsomorph } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { checkOrder, explain, generateToOrder, LEVELS, rate } from '../index.ts';

const dealt = (seed, order) => makeGrid(generateToOrder(new Random(seed), order).value.puzzle.givens);

const PINNED_TECHNIQUES = ['full-house', 'w-wing', 'unique-rectangle', 'xy-chain'];

test('a seeded puzzle for a level or a technique never changes', () => {
  const orders = [...LEVELS.map((level) => ({ level })), ...PINNED_TECHNIQUES.map((technique) => ({ technique }))];
  expect(orders.map((order) => `${dealt('pinned', order)} ${order.level ?? order.technique}`)).toMatchInlineSnapshot(`
    [
      "...12.7.....8.7...6.7......2...89.41.3.6..92..94....5.342976.8.8..31...6..125...9 easy",
      "2....3....8..6...13.7.5...217.....3....7.........3..2.5......1..3.4.7.8...6..2.9. medium",
      ".......47....9..685..3....2.7.8.......52.178...6..9...3.2.......1..38....4.6.5... hard",
      "...5......64..37..5.7..8......83.....3..4......82..4...7....8..6.3..9..2....2...5 expert",
      "..5..28...7..3..6.8.1...3...8.25....1....47....46...3.5.9........31..98.....7..4. diabolical",
      "..4..32.62576..89........4.5.68.231....34.5.9..9.5..2.4....8162.8....435..54.19.8 full-house",
      "..81.35....4...1..35.6....7.2......6..5.......3.247....6.8.9........1..2.4....7.1 w-wing",
      "62.....94...........475..8..8..67..9...4.13.....5....29......6..52.....7...1..5.. unique-rectangle",
      "8.9..3....74.....85.......1.2.17....9......65..7..6......9.1.8.....3.6......65.12 xy-chain",
    ]
  `);
});

test.each(['remote-pair', 'skyscraper', 'aic'])('the explanation of a puzzle ordered for %s uses it', (technique) => {
  expect(explain(dealt('s2', { technique })).map(({ step }) => step.technique)).toContain(technique);
});

test.each(LEVELS)('an order for %s is met, and the rating is repeatable', (level) => {
  const random = new Random(level);
  for (let count = 0; count < 5; count++) {
    const {
      puzzle: { givens: puzzle },
    } = generateToOrder(random, { level }).value;
    expect(rate(puzzle).level).toBe(level);
    expect(rate(randomIsomorph(puzzle, random)).level).toBe(level);
    expect(rate(puzzle).rating).toBeLessThanOrEqual(7.3);
    expect(clueCount(puzzle)).toBeGreaterThanOrEqual(level === 'easy' ? 34 : 17);
  }
});

test('an order for a technique is met, and an impossible one is refused', () => {
  const {
    puzzle: { givens: puzzle },
  } = generateToOrder(new Random('order'), { technique: 'x-wing' }).value;
  expect(explain(puzzle).map(({ step }) => step.technique)).toContain('x-wing');
  expect(checkOrder({ level: 'easy', technique: 'x-wing' }).error).toMatch(/lowest level that can is hard/);
  expect(generateToOrder(new Random('order'), { technique: 'direct-claiming' }).ok).toBe(false);
});

test.each([
  [{ technique: 'full-house', level: 'diabolical' }, /too few clues to start with a full-house/],
  [{ technique: 'full-house', rating: [1, 3] }, /too few clues/],
  [{ technique: 'x-wing', rating: [1, 2] }, /lowest level that can need x-wing is hard/],
])('%j is refused before any search', (order, reason) => {
  expect(checkOrder(order).error).toMatch(reason);
});

test.each([{ clues: [32, 36] }, { symmetry: 'mirror' }])(
  'with %j, a harder puzzle can start with a full house',
  (more) => {
    const {
      puzzle: { givens: puzzle },
    } = generateToOrder(new Random('a'), { technique: 'full-house', level: 'medium', ...more }).value;
    expect(explain(puzzle)[0].step.technique).toBe('full-house');
  },
);
