import { Random } from '@deduce/core';
import {
  CLASSIC,
  CLASSIC_GEOMETRY as geometry,
  emptyGrid,
  gridOf,
  makeGrid,
  randomIsomorph,
} from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { STATUSES } from '../batch.ts';
import { generate } from '../generate.ts';
import { Solver } from '../solver.ts';
import { loadKernel } from './kernel.ts';

const solver = new Solver(CLASSIC);
const random = new Random('lanes');
if (solver.isPlain) throw new Error('these tests are of the kernel');

const unique = Array.from({ length: 300 }, () => generate(random).puzzle.givens);

/** Puzzles with a few cells changed, which gives every status. */
const edited = Array.from({ length: 1100 }, (_, index) => {
  const board = unique[index % unique.length].slice();
  for (let edits = index % 4; edits > 0; edits--) board[random.below(81)] = random.below(2) * (1 + random.below(9));
  return board;
});

function packed(boards) {
  const cells = new Uint8Array(81 * boards.length);
  boards.forEach((board, index) => cells.set(board, 81 * index));
  return cells;
}

/** Holds a batch to what each of its boards gives alone, and returns the statuses that it has. */
function expectAsAlone(boards) {
  const { statuses, solutions } = solver.judgeBatch(packed(boards));
  const inBatch = boards.map(
    (_, index) => `${STATUSES[statuses[index]]} ${makeGrid(solutions.subarray(81 * index, 81 * index + 81))}`,
  );
  const alone = boards.map((board) => {
    const verdict = solver.judge(board);
    return `${verdict.status} ${makeGrid(verdict.solution ?? verdict.solutions?.[0] ?? emptyGrid())}`;
  });
  expect(inBatch).toEqual(alone);
  return new Set(Array.from(statuses, (status) => STATUSES[status]));
}

// The limits are 48 busy lanes, 128 lanes, and 1,024 puzzles a call.
test.each([47, 48, 49, 127, 128, 129, 1023, 1024, 1025, 1100])('a batch of %i changes no answer', (size) => {
  // After a unique puzzle, the kernel starts the batch in lanes.
  solver.judge(unique[0]);
  expect(expectAsAlone([unique[0], ...random.shuffle(edited).slice(1, size)])).toContain('multiple');
});

test('runs of one status change no answer', () => {
  const runs = STATUSES.map((status) => edited.filter((board) => solver.judge(board).status === status));
  expect(expectAsAlone([...runs.flat(), ...runs.toReversed().flat()])).toEqual(new Set(STATUSES));
});

test('of several solutions, the same two are shown whatever came before', () => {
  const board = gridOf('...3.....31.....4.....5.6.....1.9.8.2.....4.31...28...7....6..5.6.........85.....');
  for (const before of [unique[0], emptyGrid()]) {
    solver.judge(before);
    expect(solver.judge(board).solutions.map((solution) => makeGrid(solution))).toEqual([
      '946371258315682947872954631654139782289765413137428569793846125561293874428517396',
      '946371258315682947872954631654139782289765413137428596793846125561293874428517369',
    ]);
  }
});

test('the deepest searches leave the stacks of other lanes alone', () => {
  const nearlyEmpty = (clues) => unique[clues].map((digit, cell) => (cell < clues ? digit : 0));
  expectAsAlone(unique.flatMap((puzzle, index) => [puzzle, nearlyEmpty(index % 20)]));
});

test('boards on both sides of 512 guesses are judged in a batch', () => {
  const stubborn = [
    // No solution: 1, 2 and 3 have only r1c1 and r1c2 left in the first region.
    '..4.........123.........123'.padEnd(81, '.'),
    '................9..8........93.....2.............2...8...........8..3......6..3..',
    '...2...64.3.1........4.......7..4.38.......................7...7.......2.....8...',
    '....4..7.85........6....8.........4.5.3...........3..........9......7.1........35',
  ].flatMap((text) => Array.from({ length: 40 }, () => randomIsomorph(gridOf(text), random)));
  const { exports, input } = loadKernel();
  const areOver = stubborn.map((board) => {
    input.set(board);
    exports.judge(1);
    return exports.guesses.value > 512;
  });
  expect(new Set(areOver)).toEqual(new Set([true, false]));
  const statuses = expectAsAlone([unique[0], ...random.shuffle([...stubborn, ...unique.slice(1, 40)])]);
  expect(statuses).toEqual(new Set(['unique', 'multiple', 'unsolvable']));
});

test('a row or a column that cannot be completed is seen without a long search', () => {
  // 1, 2 and 3 have only r1c1 and r1c4 left in the first row.
  const board = gridOf('.5..7..........123...........3.................2..1........3..............1..2...');
  const { exports, input } = loadKernel();
  for (let turn = 0; turn < 40; turn++) {
    input.set(randomIsomorph(board, random));
    exports.judge(1);
    expect(exports.guesses.value).toBeLessThan(5000);
  }
});

test('a digit given twice in a house is a conflict in a batch, however full the board', () => {
  const { solution } = solver.judge(unique[0]);
  const clashing = [emptyGrid(), unique[0], solution].flatMap((board) =>
    geometry.cells.map((cell) => board.with(cell, 5).with(geometry.peersOf(cell)[cell % 20], 5)),
  );
  expect(expectAsAlone([...clashing, emptyGrid().fill(9)])).toEqual(new Set(['conflict']));
});

test.each([0, 47, 1023, 1024, 1099])('a bad value in puzzle %i of a batch is refused, and spoils no other', (index) => {
  const at = 81 * index + random.below(81);
  expect(() => solver.judgeBatch(packed(edited).with(at, 10))).toThrow(`10 at index ${at}`);
  expectAsAlone(edited.slice(0, 60));
});

test('a large count is the sum of the counts for the digits of any cell', () => {
  const counts = unique.slice(0, 12).map((puzzle, index) => {
    const gone = random.shuffle(geometry.cells.filter((cell) => puzzle[cell] !== 0)).slice(0, 3 + (index % 3));
    const board = puzzle.map((digit, cell) => (gone.includes(cell) ? 0 : digit));
    const parts = geometry
      .validDigits(board, gone[0])
      .map((digit) => solver.count(randomIsomorph(board.with(gone[0], digit), random), Infinity));
    const count = parts.reduce((sum, part) => sum + part);
    expect([count - 1, count, Infinity].map((limit) => solver.count(board, limit))).toEqual([count - 1, count, count]);
    return count;
  });
  expect(Math.max(...counts)).toBeGreaterThan(50_000);
  // The plain solver gives this count.
  const sparse = gridOf('6........1...........3..81.9.6..7....................338.....51...1........56.982');
  expect(solver.count(sparse, Infinity)).toBe(1_122_798);
});

test('an empty board is counted to limits on both sides of its 46,656 templates a digit', () => {
  for (const limit of [1025, 46_655, 46_656]) expect(solver.count(emptyGrid(), limit)).toBe(limit);
});
