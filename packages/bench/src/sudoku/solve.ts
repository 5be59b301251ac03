import { Random } from '@deduce/core';
import { CLASSIC, CLASSIC_GEOMETRY, type Grid, gridOf, makeGrid, randomIsomorph } from '@deduce/core/sudoku';
import { Solver, STATUSES } from '@deduce/engine/sudoku';
import { stopwatch } from '../stopwatch.ts';
import { type Contender, checkAnswer, type Sample, type Trial } from '../trial.ts';
import { type Peer, peerContender } from '../peer.ts';
import { packed } from './boards.ts';
import { solves } from './solves.ts';

const { cellCount } = CLASSIC_GEOMETRY;

/** Far more puzzles than a branch predictor can learn. */
const MIN_POOL = 8192;
const BATCH = 4096;

/** Puzzles in random order, so that any stretch of them is a fair sample, with the status that each must get. */
interface Pool {
  puzzles: Grid[];
  cells: Uint8Array;
  statuses: Uint8Array;
}

/** The pool of a corpus. A small one is repeated as random isomorphs, every puzzle as often as the next. */
function poolOf(corpus: readonly Grid[]): Pool {
  const random = new Random('pool');
  const { statuses } = new Solver(CLASSIC).judgeBatch(packed(corpus));
  const passes = Math.ceil(MIN_POOL / corpus.length);
  const order = Array.from({ length: passes }, () => random.shuffle([...corpus.keys()])).flat();
  const puzzles = order.map((index) => (passes > 1 ? randomIsomorph(corpus[index], random) : corpus[index]));
  return { puzzles, cells: packed(puzzles), statuses: Uint8Array.from(order, (index) => statuses[index]) };
}

/** Times a solver on a pool, in batches, and checks every status and solution. */
function solverContender(solver: Solver, pool: Pool): Contender {
  let next = 0;

  function timeBatch(count: number): number {
    const cells = pool.cells.subarray(next * cellCount, (next + count) * cellCount);
    const [seconds, { statuses, solutions }] = stopwatch(() => solver.judgeBatch(cells));
    for (let index = 0; index < count; index++) {
      const status = STATUSES[statuses[index]];
      const hasSolution = status === 'unique' || status === 'multiple';
      const isRight =
        statuses[index] === pool.statuses[next + index] &&
        (!hasSolution || solves(solutions, cells, index * cellCount));
      if (!isRight) checkAnswer(false, `its verdict (${status}) on ${makeGrid(pool.puzzles[next + index])}`);
    }
    next = (next + count) % pool.puzzles.length;
    return seconds;
  }

  return {
    name: solverName(solver),
    time(count: number): Sample {
      let seconds = 0;
      for (let left = count; left > 0;) {
        const size = Math.min(left, BATCH, pool.puzzles.length - next);
        seconds += timeBatch(size);
        left -= size;
      }
      return { seconds, checked: true };
    },
  };
}

/** What a solver's rows are called. */
export function solverName({ isPlain }: Solver): string {
  return isPlain ? 'plain solver' : 'SIMD kernel';
}

/** If a peer prints full grids, the solutions of the unique puzzles have to be among them, in order. */
function checkPrinted(pool: Pool, output: string, asked: readonly number[]): boolean {
  const printed = output.match(/[1-9]{81}/g) ?? [];
  const due = asked.filter((index) => STATUSES[pool.statuses[index]] === 'unique').map((index) => pool.puzzles[index]);
  if (printed.length === 0 || due.length === 0) return false;
  let solved = 0;
  for (const text of printed) if (solved < due.length && solves(gridOf(text), due[solved])) solved++;
  if (solved < due.length) checkAnswer(false, `it did not print the solution of ${makeGrid(due[solved])}`);
  return true;
}

/** Solving, proving uniqueness and writing the solution: the SIMD kernel, the plain solver, and any peers. */
export function solveTrial(id: string, title: string, corpus: readonly Grid[], peers: readonly Peer[]): Trial {
  const pool = poolOf(corpus);
  const best = new Solver(CLASSIC);
  const solvers = best.isPlain ? [best] : [best, new Solver(CLASSIC, { isPlain: true })];
  return {
    id,
    title,
    contenders: [
      ...solvers.map((solver) => solverContender(solver, pool)),
      ...peers.map((peer) =>
        peerContender(peer, pool.puzzles.map(makeGrid), (output, asked) => checkPrinted(pool, output, asked)),
      ),
    ],
  };
}
