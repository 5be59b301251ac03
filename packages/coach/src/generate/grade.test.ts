import { Random } from '@deduce/core';
import { CLASSIC_GEOMETRY, geometryOf, gridOf } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { EXAMPLES } from '../techniques/examples.ts';
import { samplePuzzle } from '../testing/variant-kit.ts';
import { gradeIn } from './grade.ts';

test.each([
  ['hidden-single', 'easy', undefined],
  ['naked-single', 'medium', 'easy'],
  ['x-wing', 'hard', 'medium'],
  ['xy-wing', 'expert', 'hard'],
  ['aic', 'diabolical', 'expert'],
])('a classic puzzle that needs %s is %s here too', (id, level, below) => {
  const puzzle = gridOf(EXAMPLES[id]);
  const grade = gradeIn(CLASSIC_GEOMETRY, puzzle, 'diabolical');
  expect([grade.level, grade.reached.includes(0)]).toEqual([level, false]);
  if (below) expect(gradeIn(CLASSIC_GEOMETRY, puzzle, below).reached).toContain(0);
});

test.each([
  { size: 6, isKiller: true, isJigsaw: true, clues: 0 },
  { size: 9, isKiller: true, clues: 0 },
  { size: 9, isJigsaw: true, clues: 0.35 },
  { size: 16, clues: 0.5 },
])('what it reaches is part of the solution: %j', (kind) => {
  for (let index = 0; index < 4; index++) {
    const { position, solution } = samplePuzzle(kind, new Random('grade', index));
    const { reached } = gradeIn(geometryOf(position.variant), position.givens, 'expert');
    expect(reached.map((digit, cell) => digit || solution[cell])).toEqual(solution);
    expect(reached).not.toEqual(position.givens);
  }
});
