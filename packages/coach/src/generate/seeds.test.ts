import { Random } from '@deduce/core';
import { digitBit, makeGrid, makeSetup } from '@deduce/core/sudoku';
import { DEALT_RULES, DEALT_SIZES, generate, PAIRED_RULES, Solver } from '@deduce/engine/sudoku';
import { afterEach, expect, test, vi } from 'vitest';
import { generateDaily, generateToOrder, levelsOf } from '../index.ts';

const dealt = (order, seed = 'pinned') => generateToOrder(new Random(seed), order).value;

const RULE_SETS = DEALT_RULES.filter((rule) => !PAIRED_RULES.includes(rule)).reduce(
  (sets, rule) => [...sets, ...sets.map((set) => [...set, rule])],
  [[]],
);
const KINDS = DEALT_SIZES.flatMap((size) => RULE_SETS.map((rules) => ({ size, rules }))).filter(
  (kind) => levelsOf(kind).length > 0,
);
/** Every kind at its easiest, and the ways of making a harder puzzle, which ask the solver far more. */
const ORDERS = [
  ...KINDS.map((kind) => ({ ...kind, level: 'easy' })),
  { size: 6, rules: ['killer'], level: 'hard' },
  { size: 6, rules: ['jigsaw', 'killer'], level: 'hard' },
  { size: 8, rules: ['jigsaw'], level: 'expert' },
  { size: 9, rules: ['diagonal'], level: 'diabolical' },
  { size: 9, rules: ['windoku'], level: 'hard', symmetry: 'rotate180' },
  { size: 9, rules: ['killer'], level: 'medium' },
  { size: 9, rules: ['killer'], level: 'hard', symmetry: 'rotate180' },
  { size: 16, rules: [], level: 'hard' },
  ...PAIRED_RULES.flatMap((rule) => [
    { size: 6, rules: [rule], level: 'medium' },
    { size: 9, rules: [rule], level: 'easy', symmetry: 'rotate180' },
  ]),
  { size: 6, rules: ['thermometer', 'kropki'], level: 'hard' },
];
const dealAll = (orders) =>
  orders.map((order) => `${JSON.stringify(order)}\n${makeSetup(dealt(order).puzzle)}\n`).join('');

afterEach(() => vi.restoreAllMocks());

test('a seeded puzzle of each kind never changes', async () => {
  await expect(dealAll(ORDERS)).toMatchFileSnapshot('seeds.snap.txt');
});

test('a solver that guesses in another order deals the same puzzles', () => {
  const orders = ORDERS.filter(({ size, rules }) => rules.length < 3 && (size < 9 || !PAIRED_RULES.includes(rules[0])));
  const usual = dealAll(orders);
  const { judge } = Solver.prototype;
  const random = new Random('guesses');
  let otherFirsts = 0;
  const solutionsIn = (verdict) => verdict.solutions ?? (verdict.solution ? [verdict.solution] : []);
  /** The first two solutions of a search whose first guess is a random half of the digits of a random cell. */
  function firstTwo(solver, grid, struck = new Uint16Array(grid.length)) {
    const cell = random.shuffle([...grid.keys()]).find((at) => grid[at] === 0);
    const half = random.below(digitBit(17));
    const found = [half, ~half].flatMap((gone) =>
      solutionsIn(judge.call(solver, grid, struck.with(cell, struck[cell] | gone))),
    );
    otherFirsts += Number(found[0]?.join() !== solutionsIn(judge.call(solver, grid, struck))[0]?.join());
    return found.slice(0, 2);
  }
  vi.spyOn(Solver.prototype, 'solve').mockImplementation(function (grid, struck) {
    return firstTwo(this, grid, struck)[0];
  });
  vi.spyOn(Solver.prototype, 'judge').mockImplementation(function (grid, struck) {
    const solutions = firstTwo(this, grid, struck);
    return solutions.length > 1 ? { status: 'multiple', solutions } : judge.call(this, grid, struck);
  });
  expect(dealAll(orders)).toBe(usual);
  expect(otherFirsts).toBeGreaterThan(20);
});

test('orders that differ in any way share no solution', () => {
  const orders = [
    {},
    { rating: [1, 2] },
    { rating: [1, 2.3] },
    { technique: 'hidden-single' },
    { technique: 'naked-single' },
    ...[[], ['killer'], ['jigsaw'], ['diagonal']].flatMap((rules) => [
      { rules, level: 'easy' },
      { rules, level: 'medium' },
      { rules, level: 'easy', symmetry: 'mirror' },
      { rules, level: 'easy', clues: [36, 40] },
    ]),
  ];
  const solutions = orders.flatMap((order) => ['one', 'two'].map((seed) => dealt(order, seed).solution.join('')));
  expect(new Set(solutions).size).toBe(solutions.length);
});

test('to spell out a default, or to allow more attempts, changes no puzzle', () => {
  const spelt = { level: 'medium', size: 9, rules: [], symmetry: 'none', maxAttempts: 999 };
  expect(dealt(spelt)).toEqual(dealt({ level: 'medium' }));
});

test('a classic order with no difficulty gives what the first release gave', () => {
  expect(makeGrid(dealt({}, 'tests').puzzle.givens)).toBe(
    '19..8.......3..8...7..42.........6.46..2......5476............2....713.8.4...8.97',
  );
  expect(dealt({ symmetry: 'flip' })).toEqual(generate(new Random('pinned'), { symmetry: 'flip' }));
});

test.each([
  ['easy', '4...138.7...8.624..36..2...9.74.....65.9.1.84.....76.9...2..47..841.5...5.967...8'],
  ['medium', '..1..4..8.2........37.5821.....9..8.1.3.2.9.5.9..8.....6873.42........6.9..8..1..'],
  ['hard', '.4.1.9.3.7.6..2..8.9...3...91.........2...6.........29...4...8.4..2..5.3.6.3.1.4.'],
  ['expert', '85.....3.....58.2.7....2.....173.4..96.....71..7.159.....2....9.9.18.....2.....48'],
  ['diabolical', '.3..541..1927.........1..73..98....1..1.3.7..5....72..81..4.........9815..538..2.'],
])('a daily %s puzzle is what the first release gave', (level, puzzle) => {
  expect(makeGrid(generateDaily('2027-01-31', level).value.puzzle.givens)).toBe(puzzle);
});
