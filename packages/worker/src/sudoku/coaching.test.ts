import { Random } from '@deduce/core';
import { generateToOrder } from '@deduce/coach';
import { positionOf, startPosition } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { coach, describeMistake } from './coaching.ts';
import { sudokuPlay } from './play.ts';
import { written } from './written.ts';

const { puzzle, solution } = generateToOrder(new Random('coaching'), {
  rules: ['killer'],
  level: 'medium',
}).value;
const KILLER = startPosition(puzzle);

test('a 9x9 killer keeps its cages through every question', async () => {
  expect(coach({ coach: 'rate' }, KILLER).rating).toMatchObject({ rating: null, level: 'medium' });
  const { steps } = coach({ coach: 'explain' }, KILLER);
  expect(steps.flatMap(({ place }) => place)).toHaveLength(81);
  expect(steps.filter(({ rating, technique }) => rating !== undefined || technique === 'reveal')).toEqual([]);
  expect(coach({ coach: 'hint' }, KILLER).steps).toEqual(steps.slice(0, 1));
  const used = coach({ coach: 'summary' }, KILLER).summary.map(({ technique }) => technique);
  expect(used).toContain('cage-single');
  expect((await sudokuPlay.appraise(KILLER)).techniques.map(({ id }) => id)).toEqual(used);
  expect(await sudokuPlay.level(KILLER)).toBe('medium');
  const wrong = (solution[80] % 9) + 1;
  expect(describeMistake({ ...KILLER, grid: puzzle.givens.with(80, wrong) })).toBe(`wrongly placed: ${wrong} at r9c9`);
});

test('a step of a larger grid has its names', () => {
  const position = positionOf(`sudoku12/givens:${'000000000000-'.repeat(11)}123456789B0C`);
  expect(coach({ coach: 'hint', drawn: true }, position).steps).toMatchObject([
    { houses: ['row 12'], place: [{ cell: 'r12c11', digit: 10 }], text: expect.stringContaining('Place A in r12c11.') },
  ]);
});

test('a search that gave up is written as undecided, with no move', () => {
  expect(written({ kind: 'undecided' }, false, KILLER.variant)).toMatchObject([
    { technique: 'undecided', place: [], remove: [] },
  ]);
});
