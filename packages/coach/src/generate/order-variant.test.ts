import { Random } from '@deduce/core';
import { faultOf, geometryOf, makeSetup, NO_REGION, outlinesOf, ruleWords } from '@deduce/core/sudoku';
import { judge, orbitsOf, SYMMETRIES } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { gradeIn } from './grade.ts';
import { checkOrder, generateToOrder, levelsOf } from '../index.ts';

const dealt = (order, seed = 'variant') => generateToOrder(new Random(seed), order).value;

const ORDERS = [
  [4, '', 'easy'],
  [4, 'jigsaw', 'medium'],
  [4, 'killer', 'medium'],
  [6, '', 'medium'],
  [6, 'jigsaw killer', 'hard'],
  [8, 'jigsaw', 'hard'],
  [8, 'diagonal', 'diabolical'],
  [9, 'diagonal', 'expert'],
  [9, 'windoku jigsaw', undefined],
  [9, 'killer', 'easy'],
  [9, 'diagonal windoku killer', 'medium'],
  [12, '', 'hard'],
  [16, 'diagonal', 'easy'],
];

test.each(ORDERS)('size %i with the rules "%s" is dealt at the level %s', (size, words, level) => {
  const rules = words.split(' ').filter(Boolean);
  const {
    puzzle: { variant, givens: puzzle },
    solution,
  } = dealt({ size, rules, level, symmetry: 'rotate180' });
  const geometry = geometryOf(variant);
  expect([variant.size, ruleWords(variant), faultOf(variant)]).toEqual([size, rules, undefined]);
  expect(judge({ variant, givens: puzzle })).toEqual({ status: 'unique', solution });
  expect(gradeIn(geometry, puzzle, 'diabolical')).toEqual({ level: level ?? expect.any(String), reached: solution });
  expect(puzzle.map(Math.sign)).toEqual(puzzle.map(Math.sign).reverse());

  const cages = variant.rules.filter(({ type }) => type === 'cage').map(({ cells }) => cells);
  const regions = geometry.houses.slice(2 * size, 3 * size);
  for (const cells of [...regions, ...cages]) expect(outlinesOf(geometry, cells, 0.1)).toHaveLength(1);
  if (!rules.includes('killer')) return;
  expect(cages.flat().sort((a, b) => a - b)).toEqual(geometry.cells);
  expect(cages.filter((cells) => cells.length === 1)).toEqual([]);
  expect(puzzle.some(Boolean)).toBe(level === 'easy');
});

test('a seed gives one puzzle, whatever was dealt before and however the rules are listed', () => {
  const setup = (rules, seed) => {
    return makeSetup(dealt({ size: 6, rules, level: 'hard' }, seed).puzzle);
  };
  for (const rules of [['diagonal'], ['jigsaw', 'killer']]) {
    const first = setup(rules, 'one');
    expect(setup(rules, 'other')).not.toBe(first);
    expect(setup(rules.toReversed(), 'one')).toBe(first);
  }
});

test('size 9 with no rules is classic', () => {
  expect(dealt({ size: 9, rules: [], level: 'hard' })).toStrictEqual(dealt({ level: 'hard' }));
});

test.each([
  [{ size: 5 }, 'the sizes are 4, 6, 8, 9, 12, 16'],
  [{ rules: ['zipper'] }, 'the rules are diagonal, windoku, jigsaw, killer, thermometer'],
  [{ size: 8, rules: ['arrow'] }, 'arrow puzzles are generated only at 6x6 and 9x9'],
  [{ rules: ['killer', 'xv'] }, 'xv puzzles are generated alone, or with one of thermometer, arrow, kropki, whispers'],
  [{ rules: ['arrow', 'kropki', 'xv'] }, 'alone, or with one of'],
  [
    { rules: ['arrow', 'xv'], level: 'diabolical' },
    'too seldom diabolical to be generated so; its hardest level is expert',
  ],
  [{ size: 6, rules: ['anti-knight'], level: 'expert' }, 'its hardest level is hard'],
  [{ rules: ['arrow', 'renban'], symmetry: 'rotate90' }, 'only up to hard, and with no second rule'],
  [{ size: 6, rules: ['windoku'] }, 'windoku needs a 9x9 grid'],
  [{ size: 12, rules: ['killer'] }, 'a killer is generated only up to 9x9'],
  [{ size: 4, level: 'hard' }, 'a 4x4 puzzle is too small to be generated as hard; its hardest level is easy'],
  [{ size: 4, rules: ['jigsaw', 'diagonal'] }, 'too small to need both diagonals and jigsaw regions'],
  [{ size: 4, rules: ['killer'], symmetry: 'rotate90' }, 'too small for cages with the symmetry rotate90'],
  [{ size: 6, technique: 'x-wing' }, 'only a classic puzzle is generated for a technique'],
])('%j is refused with the reason', (order, reason) => {
  expect(checkOrder(order).error).toContain(reason);
  expect(generateToOrder(new Random('no'), order)).toEqual(checkOrder(order));
});

test('a kind lists its levels', () => {
  expect(levelsOf({ size: 4, rules: ['killer'] })).toEqual(['easy', 'medium']);
  expect(levelsOf({ size: 16, rules: ['jigsaw'] })).toEqual([]);
});

test('no row, column or region is given whole, unless the order is for many clues', () => {
  for (let seed = 0; seed < 40; seed++) {
    const {
      puzzle: { variant, givens: puzzle },
    } = dealt({ size: 4, level: 'easy', symmetry: 'rotate180' }, `${seed}`);
    expect(geometryOf(variant).houses.filter((house) => house.every((cell) => puzzle[cell]))).toEqual([]);
  }
  expect(dealt({ size: 4, clues: [14, 14] }).puzzle.givens.filter(Boolean)).toHaveLength(14);
});

const WITHOUT = {
  diagonal: (variant) => ({ ...variant, rules: variant.rules.filter(({ type }) => type !== 'diagonal') }),
  windoku: (variant) => ({ ...variant, rules: variant.rules.filter(({ type }) => type !== 'windoku') }),
  killer: (variant) => ({ ...variant, rules: variant.rules.filter(({ type }) => type !== 'cage') }),
  jigsaw: (variant) => ({ ...variant, regions: variant.regions.map(() => NO_REGION) }),
};

test.each([
  [9, 'windoku', 'easy'],
  [9, 'diagonal', 'easy'],
  [9, 'diagonal windoku', 'easy'],
  [9, 'diagonal killer', 'medium'],
  [6, 'jigsaw killer', 'easy'],
  [4, 'jigsaw', 'easy'],
  [4, 'killer', 'easy'],
  [4, 'jigsaw killer', 'medium'],
])('size %i with the rules "%s" at the level %s has several solutions without any of them', (size, words, level) => {
  const rules = words.split(' ');
  for (let seed = 0; seed < 10; seed++) {
    const { variant, givens } = dealt({ size, rules, level }, `${seed}`).puzzle;
    for (const rule of rules) expect(judge({ variant: WITHOUT[rule](variant), givens }).status).toBe('multiple');
  }
});

test.each(SYMMETRIES)("a killer's cages have the symmetry %s", (symmetry) => {
  for (const [size, level] of [
    [6, 'medium'],
    [9, 'easy'],
  ]) {
    const orbits = orbitsOf(symmetry, size);
    const images = new Map(orbits.flatMap((orbit) => orbit.map((cell, at) => [cell, orbit[(at + 1) % orbit.length]])));
    const cages = dealt({ size, rules: ['killer'], level, symmetry }).puzzle.variant.rules.map(({ cells }) => cells);
    const turned = cages.map((cells) => cells.map((cell) => images.get(cell)).sort((a, b) => a - b));
    expect(new Set(turned)).toEqual(new Set(cages));
  }
});
