import { expect, test } from 'vitest';
import { positionOf } from '@deduce/core/sudoku';
import { count, judge } from './judge.ts';
import { solutionsOf } from './setting/solutions.ts';

test('a puzzle with a rule that we lack gets no verdict by its other rules', () => {
  const { variant, givens } = positionOf('sudoku4/givens:1234-3412-2143-4320');
  const puzzle = { variant: { ...variant, about: { lacks: 'sequence lines' } }, givens };
  expect(judge(puzzle).status).toBe('undecided');
  expect(() => count(puzzle)).toThrow('cannot check: sequence lines');
  expect(() => solutionsOf(puzzle)).toThrow('cannot check: sequence lines');
  expect(judge(puzzle, { byRulesRead: true }).status).toBe('unique');
});
