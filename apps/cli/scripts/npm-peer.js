// A solver from npm as a peer for `deduce bench`: `node npm-peer.js NAME` solves each line of its standard input.
import { readFileSync } from 'node:fs';

const SOLVERS = {
  async 'sudoku-dlx'() {
    const { solveString } = await import('sudoku-dlx');
    return (line) => {
      const digits = Array.from(line);
      for (const { row, col, number } of solveString(line)[0] ?? []) digits[row * 9 + col] = number;
      return digits.join('');
    };
  },
  async '@algorithm.ts/sudoku'() {
    const { SudokuSolver } = await import('@algorithm.ts/sudoku');
    const solver = new SudokuSolver({ childMatrixWidth: 3 });
    return (line) => {
      const digits = new Array(81).fill(-1);
      solver.solve(
        Array.from(line, (cell) => (cell === '.' ? -1 : cell - 1)),
        digits,
      );
      return digits.map((digit) => digit + 1).join('');
    };
  },
};

const solve = await SOLVERS[process.argv[2]]();
process.stdout.write((readFileSync(0, 'utf8').match(/.+/g) ?? []).map((line) => `${solve(line)}\n`).join(''));
