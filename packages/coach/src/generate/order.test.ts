import { Random } from '@deduce/core';
import { clueCount, gridOf, makeGrid, randomIsomorph } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { checkOrder, explain, generateToOrder, LEVELS, rate } from '../index.ts';

const dealt = (seed, order) => makeGrid(generateToOrder(new Random(seed), order).value.puzzle.givens);

// Seeds, links and daily games rely on these, which the first release gave.
test.each([
  [
    'easy',
    '.617.93488..6142...472...6..3..2...5...3.548....9..63.31.5...9...5..6.236.8..3.5.',
    '4...138.7...8.624..36..2...9.74.....65.9.1.84.....76.9...2..47..841.5...5.967...8',
  ],
  [
    'medium',
    '8...........1..697.....5..1.....1.4.329.4......13.7..2....9..3873.......4.2......',
    '..1..4..8.2........37.5821.....9..8.1.3.2.9.5.9..8.....6873.42........6.9..8..1..',
  ],
  [
    'hard',
    '..19....5..67.1..9.2..5.....6....7..7.....64......3...1...6.3.....3.71....3..5.8.',
    '.4.1.9.3.7.6..2..8.9...3...91.........2...6.........29...4...8.4..2..5.3.6.3.1.4.',
  ],
  [
    'expert',
    '.1...6...8.69.2..5.7....2...9..67...3..59....7..3.4..2.23........17.....58.....36',
    '85.....3.....58.2.7....2.....173.4..96.....71..7.159.....2....9.9.18.....2.....48',
  ],
  [
    'diabolical',
    '.....3..89.4..2..7.5........1..6.8.......9.......4..2.5.........3.81..658...7...9',
    '.3..541..1927.........1..73..98....1..1.3.7..5....72..81..4.........9815..538..2.',
  ],
])('a seeded and a daily %s puzzle never change', (level, seeded, daily) => {
  expect(dealt('pinned', { level })).toBe(seeded);
  expect(dealt(`daily 2027-01-31 ${level}`, { level, symmetry: 'rotate180' })).toBe(daily);
});

test.each([
  ['full-house', '95......826845.1737...3.....9...13.....3248...32.78.1..29.........243..94.71...36'],
  ['x-wing', '..7.....3.23..9..5...5..1..7............7..4....16.78.2....6....8..1.....452....9'],
  ['w-wing', '4..1.3.6953...7.............75...3..19.2..47...4..........5.92....42.7.....7.8...'],
  ['unique-rectangle', '..6.2.7....16.....2...74...3....84.1........7....4.8...3.....9.......2.4.6971...3'],
  ['simple-coloring', '...36...1.6..9....73....4.5.......3.4...35...8..9......8.....4.5...7.9....41.37..'],
  ['bug', '...7...8..4..2..5....341...43.....6.5....9..2.1.....7....5....87.1....4.6.8...1..'],
  ['als-xz', '.....3..89.4..2..7.5........1..6.8.......9.......4..2.5.........3.81..658...7...9'],
  ['xy-chain', '.32........98....1....1...59..53..4...8.4...2.7.....196...5..........864....89...'],
  ['aic', '.....3..89.4..2..7.5........1..6.8.......9.......4..2.5.........3.81..658...7...9'],
])('a seeded puzzle for %s never changes', (technique, puzzle) => {
  expect(dealt('pinned', { technique })).toBe(puzzle);
});

test.each([
  ['skyscraper', 's2', '.5.....9.84..3.....7.1....4..361.....2..5..3.......4176............7.5.94...2.6..'],
  ['aic', 's0', '..8.....66......7.52..9............1..2..9.5.9...1..64.9.76.3.8.43.........1.....'],
])('a seed keeps its puzzle for %s, and its explanation, where hints have a way round', (technique, seed, puzzle) => {
  expect(dealt(seed, { technique })).toBe(puzzle);
  expect(explain(gridOf(puzzle)).map(({ step }) => step.technique)).toContain(technique);
});

test('a remote pair can be ordered, though a seed may deal the same puzzle for a harder pattern', () => {
  const puzzle = gridOf(dealt('order', { technique: 'remote-pair' }));
  expect(explain(puzzle).map(({ step }) => step.technique)).toContain('remote-pair');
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
