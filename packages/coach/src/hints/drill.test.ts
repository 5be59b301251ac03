import { Random } from '@deduce/core';
import { makeGrid } from '@deduce/core/sudoku';
import { canon, judge } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { anotherLesson, drill, DRILLS, hint, lesson, TECHNIQUES } from '../index.ts';

test.each(['full-house', 'naked-pair', 'avoidable-rectangle', 'jellyfish', 'hidden-quad'])(
  'drills of %s have it as the next step, in puzzles that are not disguises of one another',
  (id) => {
    const drills = [0, 1, 2].map((index) => drill(id, new Random(id, index)));
    for (const { position, step } of drills) {
      expect([judge(position.givens).status, step.technique]).toEqual(['unique', id]);
      expect(hint(position)).toEqual({ kind: 'step', step });
    }
    expect(new Set(drills.map(({ position }) => makeGrid(canon(position.givens)))).size).toBe(3);
  },
);

test('a seed always deals the same drill', () => {
  expect(drill('xy-wing', new Random('again'))).toEqual(drill('xy-wing', new Random('again')));
});

test('only direct claiming has no drill', () => {
  expect(TECHNIQUES.filter((each) => !DRILLS.includes(each)).map(({ id }) => id)).toEqual(['direct-claiming']);
  expect(() => drill('direct-claiming', new Random('none'))).toThrow('there is no drill for "direct-claiming"');
});

test.each(['direct-claiming', 'naked-triple', 'hidden-quad', 'rule-of-45', 'leftovers', 'rule'])(
  'another example of %s is no disguise of the first',
  (id) => {
    const [first, another] = [lesson, anotherLesson].map((make) => make(id, new Random('x')));
    expect([judge(another.position).status, another.step.technique]).toEqual(['unique', id]);
    // A disguise keeps these counts.
    const shapeOf = ({ position: { givens, grid, variant } }) => [
      givens.filter(Boolean).length,
      grid.filter(Boolean).length,
      variant.rules.length,
    ];
    expect(shapeOf(another)).not.toEqual(shapeOf(first));
  },
);
