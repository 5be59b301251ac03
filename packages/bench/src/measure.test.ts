import { gridOf } from '@deduce/core/sudoku';
import { judge } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { figuresOf, measure } from './index.ts';
import { HARD_PUZZLES } from './sudoku/hard-puzzles.ts';
import { solves } from './sudoku/solves.ts';

test('contenders take turns, and get their medians and a ratio', async () => {
  const turns = [];
  const pretend = (name, each) => ({
    name,
    time: (count) => (turns.push(name), { seconds: count * each, checked: true }),
  });
  const failing = { name: 'c', time: () => Promise.reject(new Error('wrong answer')) };
  const result = await measure({ id: 'x', title: 'X', contenders: [pretend('a', 1e-6), pretend('b', 3e-6), failing] });
  expect(turns.slice(-10).join('')).toBe('ababababab');
  expect(figuresOf(result.rows[1], result)).toEqual({
    time: '3.00 µs',
    rate: '333,000',
    spread: '±0%',
    comparison: '3.00× slower',
  });
  expect(result.rows[2]).toEqual({ name: 'c', error: 'wrong answer' });
});

test('the check of answers takes the solutions of the hard puzzles, and nothing near them', () => {
  for (const puzzle of HARD_PUZZLES.map(gridOf)) {
    const { status, solution } = judge(puzzle);
    const blank = puzzle.indexOf(0);
    const wrong = [solution.with(blank, (solution[blank] % 9) + 1), solution.map((digit) => (digit % 9) + 1)];
    expect([status, ...[solution, ...wrong].map((grid) => solves(grid, puzzle))]).toEqual([
      'unique',
      true,
      false,
      false,
    ]);
  }
});
