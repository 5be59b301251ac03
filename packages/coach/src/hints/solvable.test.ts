import { Random } from '@deduce/core';
import { CLASSIC_GEOMETRY, digitBit, digitSet, emptyGrid, hasDigit, score, startPosition } from '@deduce/core/sudoku';
import { count, generate } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { CELLS, columnOf, rowOf } from '../board/classic.ts';
import { allSteps, canBeSolved, hint } from '../index.ts';
import { solutionOf } from './solvable.ts';

const allBut = (...digits) => 511 & ~digitSet(digits);

// Plain backtracking fills most of the board before it meets any of these, and would not finish.
test.each([
  ['a digit struck from the last region', (cell) => (CLASSIC_GEOMETRY.houses[26].includes(cell) ? digitBit(9) : 0)],
  ['five cells of a row with four digits', (cell) => (cell > 75 ? allBut(2, 4, 6, 8) : 0)],
  ['five rows with a digit in four columns', (cell) => (rowOf(cell) > 3 && columnOf(cell) % 2 === 0 ? digitBit(7) : 0)],
  ['an odd ring of cells with the same two digits', (cell) => ([53, 50, 77, 78, 71].includes(cell) ? allBut(8, 9) : 0)],
])('an empty board with %s has no solution', (_, strikesIn) => {
  const position = { ...startPosition(emptyGrid()), struck: Uint16Array.from(CELLS, strikesIn) };
  expect([canBeSolved(position), hint(position).kind, allSteps(position)]).toEqual([false, 'wrong-strike', []]);
});

test('heavy strikes that spare one solution leave a solution that avoids them all', () => {
  const random = new Random('spared');
  for (let trial = 0; trial < 10; trial++) {
    const { solution } = generate(random);
    const struck = Uint16Array.from(solution, (digit) => random.below(512) & ~digitBit(digit));
    const found = solutionOf({ ...startPosition(emptyGrid()), struck });
    expect([
      score(found).invalid === 0 && !found.includes(0),
      CELLS.some((cell) => hasDigit(struck[cell], found[cell])),
    ]).toEqual([true, false]);
  }
});

test('striking all but one digit from a cell is the same as placing it', () => {
  const random = new Random('placed');
  const answers = new Set();
  for (let trial = 0; trial < 100; trial++) {
    const {
      puzzle: { givens: puzzle },
    } = generate(random);
    const placed = puzzle.with(puzzle.indexOf(0), 1 + random.below(9)).with(puzzle.findLastIndex(Boolean), 0);
    const struck = Uint16Array.from(placed, (digit) => (digit === 0 ? 0 : allBut(digit)));
    const canBe = count(placed, 1) === 1;
    expect(canBeSolved({ ...startPosition(emptyGrid()), struck })).toBe(canBe);
    answers.add(canBe);
  }
  expect(answers.size).toBe(2);
});
