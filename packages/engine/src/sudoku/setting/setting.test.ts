import { Random } from '@deduce/core';
import { boxedVariant, CLASSIC, CLASSIC_GEOMETRY, digitBit, emptyGrid, gridOf } from '@deduce/core/sudoku';
import { describe, expect, test } from 'vitest';
import { generate } from '../generate.ts';
import { ifDecided, Solver, Undecided } from '../solver.ts';
import { minimize, redundantClues } from './minimal.ts';
import { patternFault, walkPattern } from '../classic/pattern.ts';
import { solutionsOf, surveyOf } from './solutions.ts';
import { suspectsOf } from './suspects.ts';

const plainSolver = new Solver(CLASSIC, { isPlain: true });
const { cells: CELLS, cellName } = CLASSIC_GEOMETRY;
const cluesOf = (grid) => CELLS.filter((cell) => grid[cell] !== 0);

test('a solver that runs out of guesses gives no answer', () => {
  const solver = new Solver(boxedVariant(6), { maxGuesses: 3 });
  expect(() => solver.judge(new Uint8Array(36))).toThrow(new Undecided('the search reached its limit of 3 guesses'));
  expect(ifDecided(() => solver.count(new Uint8Array(36), 100))).toBeUndefined();
});

test('the suspects of a wrong clue are named, first those that leave one solution', () => {
  const puzzle = gridOf('13..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79');
  const suspects = suspectsOf(puzzle);
  expect(suspects.map(({ cell }) => cellName(cell)).toSorted()).toEqual(['r1c1', 'r2c4', 'r3c8', 'r5c9', 'r9c8']);
  const counts = suspects.map(({ cell }) => plainSolver.count(puzzle.with(cell, 0), 2));
  expect(counts).toEqual(counts.toSorted((a, b) => a - b));
  expect(suspects.map(({ leavesOne }) => leavesOne)).toEqual(counts.map((count) => count === 1));
});

describe('a grid with several solutions', () => {
  test('gives each once', () => {
    expect(new Set(Array.from(solutionsOf('.'.repeat(16)), String)).size).toBe(288);
    expect([...solutionsOf(gridOf('11'.padEnd(81, '.')))]).toEqual([]);
  });

  test.each([0, 1, 2])('is surveyed as its solutions show (%i)', (index) => {
    const {
      puzzle: { givens: puzzle },
    } = generate(new Random('survey', index));
    const grid = puzzle.with(cluesOf(puzzle)[index], 0);
    const solutions = [...solutionsOf(grid)];
    const { count, possible, deciders } = surveyOf(grid, 1e6);
    expect([count, solutions.length]).toEqual([plainSolver.count(grid, 1e6), count]);
    for (const cell of CELLS.filter((each) => grid[each] === 0)) {
      const digits = solutions.map((solution) => solution[cell]);
      const lone = digits.filter((digit) => digits.indexOf(digit) === digits.lastIndexOf(digit));
      expect(possible[cell]).toBe(digits.reduce((set, digit) => set | digitBit(digit), 0));
      expect(deciders.filter((each) => each.cell === cell).map(({ digit }) => digit)).toEqual(
        lone.toSorted((a, b) => a - b),
      );
    }
  });
});

describe('clues to spare', () => {
  test('are judged in pairs under a symmetry', () => {
    const {
      puzzle: { givens: puzzle },
    } = generate(new Random('pairs', 1), { symmetry: 'rotate180' });
    expect(redundantClues(puzzle, { symmetry: 'rotate180' })).toEqual([]);
    expect(redundantClues(puzzle)).toEqual(plainSolver.redundantClues(puzzle));
    expect(plainSolver.redundantClues(puzzle)).not.toEqual([]);
  });

  test.each(['none', 'mirror'])('all go, with the symmetry %s', (symmetry) => {
    const {
      puzzle: { givens: puzzle },
      solution,
    } = generate(new Random('spare'), { minClues: 40 });
    const minimal = minimize(puzzle, new Random('order'), { symmetry }).givens;
    expect(plainSolver.judge(minimal)).toEqual({ status: 'unique', solution });
    expect(redundantClues(minimal, { symmetry })).toEqual([]);
    const image = (cell) => cell + 8 - 2 * (cell % 9);
    expect(cluesOf(minimal).every((cell) => (symmetry === 'none' ? puzzle[cell] : minimal[image(cell)]))).toBe(true);
  });

  test('include those that a rule makes needless', () => {
    expect(redundantClues('sudoku4/cage:r1c1:1/cage:r4c1r4c2:7/givens:1200-3010-0003-0000')).toContain(0);
  });
});

describe('a pattern', () => {
  test('of 24 symmetric clues is filled in a few thousand steps', () => {
    const pattern = cluesOf(
      gridOf('1...1...1.1.....1...1.1.1.....1.1...1.1...1.1...1.1.....1.1.1...1.....1.1...1...1'),
    );
    const walk = walkPattern(new Random('pattern'), pattern);
    let puzzle = emptyGrid();
    for (let step = 0; step < 5000 && puzzle[0] === 0; step++) puzzle = walk.next().value?.puzzle.givens ?? puzzle;
    expect([pattern.length, cluesOf(puzzle)]).toEqual([24, pattern]);
    expect(plainSolver.judge(puzzle).status).toBe('unique');
  });

  test('that plainly has no puzzle is told why', () => {
    expect(patternFault(CELLS.slice(0, 16))).toBe('the pattern has 16 clues, and a puzzle needs 17');
    expect(patternFault(CELLS.slice(0, 63))).toMatch(/^rows 8 and 9 of the pattern have no clue/);
    expect(patternFault(CELLS.slice(0, 72))).toBeUndefined();
  });
});
