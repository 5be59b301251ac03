import { Random } from '@deduce/core';
import { CLASSIC, makeGrid } from '@deduce/core/sudoku';
import { generate, Solver } from '@deduce/engine/sudoku';
import { type Peer, peerContender } from '../peer.ts';
import { stopwatch } from '../stopwatch.ts';
import { checkAnswer, type Sample, type Trial } from '../trial.ts';
import { solverName } from './solve.ts';
import { solves } from './solves.ts';

/** Proving a puzzle minimal costs more than making it, so only one in this many is. */
const MINIMAL_EVERY = 16;

/** Minimal puzzles, each from a stream of its own as `deduce sudoku generate` makes them. */
export function generateTrial(peers: readonly Peer[]): Trial {
  const solver = new Solver(CLASSIC);
  let next = 0;
  const time = (count: number): Sample => {
    const [seconds, made] = stopwatch(() => Array.from({ length: count }, () => generate(new Random('make', next++))));
    made.forEach(({ puzzle: { givens: puzzle }, solution }, index) => {
      const isRight =
        solves(solution, puzzle) &&
        solver.count(puzzle, 2) === 1 &&
        (index % MINIMAL_EVERY > 0 || solver.redundantClues(puzzle).length === 0);
      checkAnswer(isRight, `${makeGrid(puzzle)} is not unique and minimal`);
    });
    return { seconds, checked: true };
  };
  return {
    id: 'generate',
    title: 'Generate a minimal puzzle',
    contenders: [{ name: solverName(solver), time }, ...peers.map((peer) => peerContender(peer, ['one more']))],
  };
}
