import { Random } from '@deduce/core';
import { CLASSIC, digitBit, startPosition } from '@deduce/core/sudoku';
import { generate } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { boardOf } from '../board/board.ts';
import {
  allSteps,
  describe,
  explain,
  generateToOrder,
  lesson,
  TECHNIQUES,
  VARIANT_TECHNIQUES,
  verdictOn,
} from '../index.ts';
import { techniqueOf } from '../techniques/catalogue.ts';
import { everyStep } from '../techniques/technique.ts';
import { faultsOf } from '../testing/step-faults.ts';

function faultsIn(position, steps) {
  const { solution } = verdictOn(position);
  const board = boardOf(position);
  return steps.flatMap((step) => faultsOf(step, board, solution)).slice(0, 3);
}

const LESSONS = [...TECHNIQUES, ...VARIANT_TECHNIQUES].map(({ id }) => ({ id, ...lesson(id, new Random(id)) }));

test.each(LESSONS)('every $id in its lesson is sound and well worded', ({ id, position, step }) => {
  const steps = everyStep(techniqueOf(id).find, boardOf(position));
  expect([step.technique, steps.length > 0]).toEqual([id, true]);
  expect(faultsIn(position, [step, ...steps])).toEqual([]);
});

test('so is every step where singles are left, which make patterns degenerate', () => {
  for (let index = 0; index < 6; index++) {
    const random = new Random('degenerate', index);
    const {
      puzzle: { givens: puzzle },
      solution,
    } = generate(random);
    const grid = solution.map((digit, cell) => (random.below(4) === 0 ? digit : puzzle[cell]));
    const struck = Uint16Array.from(solution, (digit) => random.below(512) & random.below(512) & ~digitBit(digit));
    const position = { variant: CLASSIC, givens: puzzle, grid, struck };
    expect(faultsIn(position, allSteps(position))).toEqual([]);
  }
});

test.each(['hard', 'expert', 'diabolical'])(
  'every stage of every hint lights what it names, in %s puzzles',
  (level) => {
    for (let index = 0; index < 4; index++) {
      const { puzzle, solution } = generateToOrder(new Random('lit', index), { level }).value;
      const board = boardOf(startPosition(puzzle));
      for (const { step } of explain(puzzle)) {
        expect(faultsOf(step, board, solution)).toEqual([]);
        board.apply(step);
      }
    }
  },
);

test('a W-Wing points at its two cells, not at the house that links them', () => {
  const { step } = LESSONS.find(({ id }) => id === 'w-wing');
  expect([describe(step).focus, step.houses.length]).toEqual([
    { cells: [step.cells[0], step.cells[3]], houses: [] },
    1,
  ]);
});

test('the lessons are worded as they were', async () => {
  const worded = LESSONS.map(({ id, step }) => {
    const { look, name, statements, notation, move } = describe(step);
    return [id, look, name, ...statements.map(({ text }) => text), notation, move].filter(Boolean).join('\n');
  });
  await expect(`${worded.join('\n\n')}\n`).toMatchFileSnapshot('lessons.snap.txt');
});
