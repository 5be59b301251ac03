import { Random } from '@deduce/core';
import { CLASSIC, CLASSIC_GEOMETRY as geometry, digitSet, emptyGrid, gridOf, score } from '@deduce/core/sudoku';
import { expect, onTestFinished, test, vi } from 'vitest';
import { STATUSES } from './batch.ts';
import { generate } from './generate.ts';
import { loadKernel } from './classic/kernel.ts';
import { scan } from './scan.ts';
import { Solver } from './solver.ts';

const simd = new Solver(CLASSIC);
const plainSolver = new Solver(CLASSIC, { isPlain: true });

const random = new Random('solver');

/** Puzzles with a few cells changed, which gives every status. */
const boards = Array.from({ length: 600 }, (_, index) => {
  const {
    puzzle: { givens: puzzle },
  } = generate(random, { minClues: index % 2 === 0 ? 0 : 24 + random.below(57) });
  for (let edits = index % 3; edits > 0; edits--) puzzle[random.below(81)] = random.below(2) * (1 + random.below(9));
  return puzzle;
});

test("the scan equals core's rules", () => {
  const scribbles = Array.from({ length: 200 }, (_, index) =>
    emptyGrid().map(() => (random.below(200) <= index ? 1 + random.below(9) : 0)),
  );
  for (const grid of [...scribbles, emptyGrid(), emptyGrid().fill(9)]) {
    expect(scan(grid)).toEqual({
      candidates: Uint16Array.from(geometry.cells, (cell) =>
        grid[cell] === 0 ? digitSet(geometry.validDigits(grid, cell)) : 0,
      ),
      invalid: Uint8Array.from(geometry.cells, (cell) => +geometry.isInvalid(grid, cell)),
      blankCount: score(grid).blank,
      invalidCount: score(grid).invalid,
    });
  }
});

test('the kernel equals the oracle', () => {
  const seen = new Set();
  const batch = simd.judgeBatch(Uint8Array.from(boards.flatMap((board) => [...board])));
  boards.forEach((board, index) => {
    const [verdict, expected] = [simd.judge(board), plainSolver.judge(board)];
    seen.add(verdict.status);
    expect([verdict.status, STATUSES[batch.statuses[index]]]).toEqual([expected.status, expected.status]);
    expect(simd.count(board, 30)).toBe(plainSolver.count(board, 30));
    if (verdict.status === 'multiple') {
      expect(verdict.solutions[0]).not.toEqual(verdict.solutions[1]);
      for (const solution of verdict.solutions)
        expect(geometry.isWon(solution) && board.every((digit, cell) => !digit || digit === solution[cell])).toBe(true);
    } else {
      expect(verdict).toEqual(expected);
      expect(batch.solutions.slice(index * 81, index * 81 + 81)).toEqual(expected.solution ?? emptyGrid());
    }
    if (index < 60) expect(simd.redundantClues(board)).toEqual(plainSolver.redundantClues(board));
  });
  expect(seen).toEqual(new Set(STATUSES));
});

test('many solutions are counted exactly, up to any limit', () => {
  const counts = boards.slice(0, 180).flatMap((board, index) => {
    if (index % 6 !== 0) return [];
    const clues = geometry.cells.filter((cell) => board[cell] !== 0);
    const open = board.map((digit, cell) => (clues.indexOf(cell) < 2 ? 0 : digit));
    const count = plainSolver.count(open, 3000);
    for (const limit of [256, 1024, 1025, count - 1, count, 3000])
      expect(simd.count(open, limit)).toBe(Math.min(count, limit));
    return [count];
  });
  expect(counts.filter((count) => count > 300 && count < 3000).length).toBeGreaterThan(4);
  expect(simd.count(emptyGrid(), 300_000)).toBe(300_000);
});

test.each([simd, plainSolver])(
  'a solver (plain: $isPlain) stops counting at its limit, and refuses what is no grid',
  (solver) => {
    expect(solver.judge(emptyGrid()).status).toBe('multiple');
    expect(solver.count(emptyGrid(), 777)).toBe(777);
    expect(() => solver.judge(new Uint8Array(80))).toThrow('80 cells');
    for (const cell of geometry.cells)
      expect(() => solver.judgeBatch(emptyGrid().with(cell, 16))).toThrow('not from 0 to 9');
  },
);

function sparseBoard() {
  const board = emptyGrid();
  for (let clues = 8 + random.below(17); clues > 0; clues--) {
    const [cell, digit] = [random.below(81), 1 + random.below(9)];
    if (geometry.peersOf(cell).every((peer) => board[peer] !== digit)) board[cell] = digit;
  }
  return board;
}

test('sparse boards take few guesses', () => {
  const { exports, input } = loadKernel();
  let most = 0;
  for (let board = 0; board < 30_000; board++) {
    input.set(sparseBoard());
    exports.judge(1);
    most = Math.max(most, exports.guesses.value);
  }
  expect(most).toBeGreaterThan(50);
  expect(most).toBeLessThan(2000);
});

test('both solvers give a batch of sparse boards the same statuses, and a solution where there is one', () => {
  const cells = Uint8Array.from(Array.from({ length: 3000 }, () => [...sparseBoard()]).flat());
  const [fast, plain] = [simd, plainSolver].map((solver) => solver.judgeBatch(cells));
  expect(plain.statuses).toEqual(fast.statuses);
  for (const { statuses, solutions } of [fast, plain]) {
    const wrong = statuses.findIndex(
      (status, index) =>
        geometry.isWon(solutions.subarray(81 * index, 81 * index + 81)) === (STATUSES[status] === 'unsolvable'),
    );
    expect(wrong).toBe(-1);
  }
});

test('the search leaves a part that has no solution and that no test of houses refutes', () => {
  const { exports, input } = loadKernel();
  input.set(gridOf('................9..8........93.....2.............2...8...........8..3......6..3..'));
  expect(exports.judge(1)).toBe(0);
  expect(exports.guesses.value).toBeLessThan(1000);
});

test('a house that cannot be completed is seen', () => {
  // 1, 2 and 3 have only r1c1 and r1c2 left in the first region.
  const { exports, input } = loadKernel();
  input.set([0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3]);
  expect(exports.judge(1)).toBe(1);
  expect(exports.guesses.value).toBeLessThan(2000);
});

test('without WebAssembly the plain solver takes over', async () => {
  vi.resetModules();
  vi.stubGlobal('WebAssembly', undefined);
  onTestFinished(() => void vi.unstubAllGlobals());
  const solver = new (await import('./solver.ts')).Solver(CLASSIC);
  expect([solver.isPlain, solver.count(boards[0], 2)]).toEqual([true, 1]);
  vi.resetModules();
});
