import { Random } from '@deduce/core';
import { CLASSIC, clueCount, makeGrid, ruleWords } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { generate } from './generate.ts';
import { randomSolution } from './classic/random-solution.ts';
import { Solver } from './solver.ts';
import { orbitsOf, SYMMETRIES } from './symmetry.ts';

const plainSolver = new Solver(CLASSIC, { isPlain: true });

test('a seed gives the puzzles that it always has', () => {
  expect([0, 1].map((index) => makeGrid(generate(new Random('tests', index)).puzzle.givens))).toEqual([
    '19..8.......3..8...7..42.........6.46..2......5476............2....713.8.4...8.97',
    '.96.....47314....9...6..1...7..3.2.......45..41.....7......6...2..19....9...5..8.',
  ]);
});

test.each(SYMMETRIES)('with symmetry %s, puzzles are unique, minimal, and the same with either solver', (symmetry) => {
  for (let index = 0; index < 12; index++) {
    const {
      puzzle: { givens: puzzle },
      solution,
    } = generate(new Random(symmetry, index), { symmetry });
    expect(plainSolver.judge(puzzle)).toEqual({ status: 'unique', solution });
    expect(generate(new Random(symmetry, index), { symmetry, solver: plainSolver }).puzzle.givens).toEqual(puzzle);
    for (const orbit of orbitsOf(symmetry).filter((cells) => cells.some((cell) => puzzle[cell] > 0))) {
      expect(orbit.map((cell) => puzzle[cell])).not.toContain(0);
      expect(
        plainSolver.count(
          puzzle.map((digit, cell) => (orbit.includes(cell) ? 0 : digit)),
          2,
        ),
      ).toBe(2);
    }
  }
});

test.each([34, 60, 81])('keeps %i clues when asked, with either solver', (minClues) => {
  const made = (solver) => generate(new Random('keep'), { minClues, symmetry: 'rotate90', solver }).puzzle.givens;
  expect(clueCount(made())).toBeGreaterThanOrEqual(minClues);
  expect(made()).toEqual(made(plainSolver));
});

test.each([
  { size: 4 },
  { size: 16, rules: ['diagonal'] },
  { size: 8, rules: ['jigsaw'], minClues: 24 },
  { size: 6, rules: ['killer'], minClues: 3 },
  { rules: ['killer'], symmetry: 'mirror' },
])('with no aim, %j is unique', (options) => {
  const { puzzle, solution } = generate(new Random('kind'), options);
  expect(new Solver(puzzle.variant).judge(puzzle.givens)).toEqual({ status: 'unique', solution });
  expect([puzzle.variant.size, ruleWords(puzzle.variant)]).toEqual([options.size ?? 9, options.rules ?? []]);
  expect(clueCount(puzzle.givens)).toBeGreaterThanOrEqual(options.minClues ?? 0);
});

test('each digit is about equally common in each cell of 10,000 solutions', () => {
  const counts = new Array(81 * 9).fill(0);
  for (let index = 0; index < 10_000; index++)
    randomSolution(new Random('even', index)).forEach((digit, cell) => counts[cell * 9 + digit - 1]++);
  // The standard deviation is 31.
  expect(Math.max(...counts.map((count) => Math.abs(count - 10_000 / 9)))).toBeLessThan(140);
});
