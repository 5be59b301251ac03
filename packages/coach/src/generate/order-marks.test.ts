import { Random } from '@deduce/core';
import { clueCount, faultOf, geometryOf, ruleNames, ruleSentences } from '@deduce/core/sudoku';
import { generate as generateAny, judge, orbitsOf, SYMMETRIES } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { gradeIn } from './grade.ts';
import { explain, generate, rate } from '../index.ts';

const dealt = (order, seed = 'marks') => generate(new Random(seed), order);
const LINES = ['thermometer', 'arrow', 'whispers', 'renban'];
const linesOf = ({ rules }) => rules.filter(({ type }) => LINES.includes(type)).map(({ line, cells }) => line ?? cells);

test.each([
  [9, 'thermometer', 'medium'],
  [9, 'whispers', 'hard'],
  [9, 'anti-knight', 'diabolical'],
  [9, 'arrow xv', 'easy'],
  [6, 'whispers', 'expert'],
  [6, 'renban kropki', 'hard'],
  [6, 'anti-knight sandwich', 'medium'],
])('size %i with "%s" at the level %s needs each rule, and is explained to its end', (size, words, level) => {
  const { puzzle, solution } = dealt({ size, rules: words.split(' '), level, symmetry: 'rotate180' });
  const { variant, givens } = puzzle;
  expect([ruleNames(variant).join(' ').toLowerCase(), faultOf(variant)]).toEqual([words, undefined]);
  expect(judge(puzzle)).toEqual({ status: 'unique', solution });
  expect(explain(puzzle).filter(({ kind }) => kind !== 'step')).toEqual([]);
  expect(rate(puzzle).level).toBe(level);
  expect(clueCount(givens)).toBeLessThan(size ** 2 / 3);
  for (const gone of new Set(variant.rules.map(({ type }) => type))) {
    const rules = variant.rules.filter(({ type }) => type !== gone);
    expect(judge({ variant: { ...variant, rules }, givens }).status).toBe('multiple');
  }
});

test.each([
  ['kropki', 'medium'],
  ['arrow', 'medium'],
  ['thermometer', 'hard'],
])('without any one %s mark, a %s player is stuck', (rule, level) => {
  const { variant, givens } = dealt({ size: 6, rules: [rule], level }).puzzle;
  for (const gone of variant.rules) {
    const fewer = geometryOf({ ...variant, rules: variant.rules.filter((each) => each !== gone) });
    expect(gradeIn(fewer, givens, level).reached).toContain(0);
  }
});

test('a kropki has dots of both colours, however few', () => {
  const order = { size: 6, rules: ['thermometer', 'kropki'], level: 'medium' };
  const names = Array.from({ length: 60 }, (_, at) => ruleNames(dealt(order, `dots ${at}`).puzzle.variant).join(' '));
  expect(new Set(names)).toEqual(new Set(['thermometer kropki']));
});

test('lines step from cell to cell, and never meet or cross', () => {
  for (const rules of [LINES.slice(0, 2), LINES.slice(2)]) {
    const { variant } = dealt({ rules, level: 'medium' }).puzzle;
    const { rowOf, columnOf } = geometryOf(variant);
    const lines = linesOf(variant);
    const steps = lines.flatMap((line) => line.slice(1).map((cell, at) => [line[at], cell]));
    const middles = steps.map(([from, to]) => `${rowOf(from) + rowOf(to)} ${columnOf(from) + columnOf(to)}`);
    const strides = steps.map(([from, to]) => Math.max(...[rowOf, columnOf].map((of) => Math.abs(of(from) - of(to)))));
    expect(new Set(strides)).toEqual(new Set([1]));
    expect([new Set(lines.flat()).size, new Set(middles).size]).toEqual([lines.flat().length, steps.length]);
    expect(Math.min(...lines.map(({ length }) => length))).toBeGreaterThanOrEqual(3);
    expect(new Set(lines.flat().map((cell) => variant.regions[cell])).size).toBeGreaterThanOrEqual(8);
  }
});

test.each(SYMMETRIES.slice(1))('givens, lines and sandwich clues have the symmetry %s', (symmetry) => {
  const orbits = orbitsOf(symmetry, 6);
  const images = new Map(orbits.flatMap((orbit) => orbit.map((cell, at) => [cell, orbit[(at + 1) % orbit.length]])));
  const turn = (cells) => cells.map((cell) => images.get(cell));
  const [thermo, sandwich] = ['thermometer', 'sandwich'].map(
    (rule) => dealt({ size: 6, rules: [rule], level: 'medium', symmetry }).puzzle,
  );
  expect(new Set(linesOf(thermo.variant).map(turn))).toEqual(new Set(linesOf(thermo.variant)));
  const clued = geometryOf(sandwich.variant).conditions.flatMap(({ rule, cells }) => (rule ? [cells] : []));
  expect(new Set(clued.map((cells) => turn(cells).sort((a, b) => a - b)))).toEqual(new Set(clued));
  for (const { givens } of [thermo, sandwich])
    for (const [cell, image] of images) expect(givens[cell] > 0).toBe(givens[image] > 0);
});

test('a player is told that not all dots are given, unless they are', () => {
  const { variant } = dealt({ size: 6, rules: ['kropki', 'xv'], level: 'easy' }).puzzle;
  const rules = [...variant.rules, { type: 'non-consecutive' }];
  expect(ruleSentences(variant).at(-1)).toBe('Not all dots, Xs and Vs are necessarily given.');
  expect(ruleSentences({ ...variant, rules }).at(-1)).toBe('Not all Xs and Vs are necessarily given.');
});

test('a number of clues is met', () => {
  expect(clueCount(dealt({ size: 6, rules: ['arrow'], clues: [9, 9] }).puzzle.givens)).toBe(9);
});

test('the engine deals marks with no coach', () => {
  const { puzzle, solution } = generateAny(new Random('marks'), { size: 6, rules: ['renban', 'xv'] });
  expect(judge(puzzle)).toEqual({ status: 'unique', solution });
});
