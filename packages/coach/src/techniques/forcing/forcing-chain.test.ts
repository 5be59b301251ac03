import { CLASSIC_GEOMETRY, gridOf, startPosition } from '@deduce/core/sudoku';
import { judge } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { Board, boardOf } from '../../board/board.ts';
import { needsForcingChain } from '../../hints/explain.ts';
import { climbScale, QUICK_CEILING, rateUpTo } from '../../rating/rate.ts';
import { positionOf, stepsIn } from '../../testing/test-kit.ts';
import { describe } from '../../words/describe.ts';
import { firstStep } from '../technique.ts';
import { forcingChain } from './forcing-chain.ts';
import CASES from './cases.json' with { type: 'json' };

/** Arto Inkala's, of 2012. */
const INKALA = gridOf('8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..');

test.each(CASES.filter(({ tier }) => tier <= 3))('tier $tier is the first to have $name', ({ position, step }) => {
  expect(stepsIn(forcingChain.find, position)).toEqual([step]);
});

test('a puzzle that needs nested chains is rated by sound moves', () => {
  const { solution } = judge(INKALA);
  const isTrue = ({ cell, digit }) => solution[cell] === digit;
  const climb = climbScale(new Board(CLASSIC_GEOMETRY).load(INKALA), Infinity, ({ place, remove }) => {
    expect([place.every(isTrue), remove.some(isTrue)]).toEqual([true, false]);
  });
  let next = climb.next();
  while (!next.done) next = climb.next();
  expect(next.value).toEqual({
    rating: 10.7,
    level: 'diabolical',
    hardest: 'forcing-chain',
    pearl: 10.7,
    diamond: 9.7,
  });
  expect(rateUpTo(INKALA, QUICK_CEILING)).toMatchObject({ rating: null, level: 'diabolical', diamond: null });
});

test('whether a hint needs a forcing chain is known without the search for one', () => {
  const { solution } = judge(INKALA);
  const grids = [INKALA, solution.with(0, 0), solution];
  expect(grids.map((grid) => needsForcingChain(startPosition(grid)))).toEqual([true, false, false]);
});

test('a board with several solutions and no step gets no endless search', () => {
  const puzzle = INKALA.map((digit, cell) => (cell < 36 ? 0 : digit));
  expect(firstStep(forcingChain.find, boardOf(startPosition(puzzle)))).toBeUndefined();
  expect(firstStep(forcingChain.find, boardOf(startPosition(judge(INKALA).solution)))).toBeUndefined();
});

test('proofs are worded as they were', async () => {
  const linesOf = (statements, indent) =>
    statements.flatMap(({ text, inner }) => [indent + text, ...linesOf(inner, `${indent}    `)]);
  const worded = CASES.filter(({ tier, name }) => tier === 1 || (tier === 3 && !name.includes('contradiction')))
    .map(({ position }) => describe(firstStep(forcingChain.find, boardOf(positionOf(position)))))
    .map(({ name, look, statements }) => [name, look, ...linesOf(statements, '')].join('\n'));
  await expect(`${worded.join('\n\n')}\n`).toMatchFileSnapshot('proofs.snap.txt');
});
