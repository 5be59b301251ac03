import { Random } from '@deduce/core';
import { CLASSIC, type Grid, makeGrid, type Verdict } from '@deduce/core/sudoku';
import { Solver } from '@deduce/engine/sudoku';
import { contenderOf, slowest } from '../stopwatch.ts';
import { checkAnswer, type Trial } from '../trial.ts';
import { sparseBoard } from './boards.ts';
import { solverName } from './solve.ts';
import { solves } from './solves.ts';

/** Each solution must solve the board, and two must differ. */
function holds(verdict: Verdict, board: Grid): boolean {
  if (verdict.status === 'unique') return solves(verdict.solution, board);
  if (verdict.status !== 'multiple') return verdict.status === 'unsolvable';
  const [first, second] = verdict.solutions;
  return solves(first, board) && solves(second, board) && makeGrid(first) !== makeGrid(second);
}

/** Random sparse boards. */
export function sparseBoards(count: number): Grid[] {
  const random = new Random('sparse');
  return Array.from({ length: count }, () => sparseBoard(random));
}

/** The verdict on the slowest of some boards. */
export function sparseTrial(boards: readonly Grid[]): Trial {
  const solver = new Solver(CLASSIC);
  const judge = (board: Grid): Verdict => solver.judge(board);
  const worst = slowest(boards, judge);
  // Turned about, the board has the same status but takes the search down other paths.
  const { status } = judge(worst.toReversed());
  const check = (verdict: Verdict, board: Grid): void =>
    checkAnswer(verdict.status === status && holds(verdict, board), `its verdict on ${makeGrid(board)}`);
  return {
    id: 'sparse',
    title: `Judge the slowest of ${boards.length.toLocaleString('en')} boards`,
    // Another run may find another board the slowest.
    noiseFactor: 2,
    contenders: [contenderOf(solverName(solver), [worst], judge, check)],
  };
}
