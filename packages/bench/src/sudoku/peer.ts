import { CELL_COUNT, gridOf, type Grid, makeGrid } from '@deduce/core/sudoku';
import { type Contender, demand, type Sample } from '../trial.ts';
import { solves } from './solves.ts';

/** Another program, which reads puzzles, one a line. The app that can start a process supplies it. */
export interface Peer {
  readonly name: string;
  /** How long it takes to start and stop. */
  readonly startSeconds: number;
  /** Runs it to the end of the text, and says how long that took, start-up included. Throws if it fails. */
  run(input: string): { seconds: number; output: string };
}

/** Start-up varies by milliseconds, which must be small beside a sample. */
const MIN_SECONDS = 0.25;
const START_UPS_A_SAMPLE = 3;
const MAX_COUNT = 1_000_000;
/** No program reads and answers this many puzzles a second. */
const IMPLAUSIBLE_RATE = 2e7;
const SOLUTION = new RegExp(`[1-9]{${CELL_COUNT}}`, 'g');

/**
 * Times a peer on puzzles, round and round. If it prints full grids, the solutions of the puzzles that `mustSolve`
 * names have to be among them, in order.
 */
export function peerContender(peer: Peer, puzzles: readonly Grid[], mustSolve: (index: number) => boolean): Contender {
  const lines = puzzles.map((puzzle) => `${makeGrid(puzzle)}\n`);
  let next = 0;

  function check(output: string, asked: readonly number[]): boolean {
    const printed = output.match(SOLUTION) ?? [];
    const due = asked.filter(mustSolve);
    if (printed.length === 0 || due.length === 0) return false;
    let solved = 0;
    for (const text of printed) {
      if (solved < due.length && solves(gridOf(text), puzzles[due[solved]])) solved++;
    }
    demand(solved === due.length, `it did not print the solution of ${lines[due[solved]]?.trim()}`);
    return true;
  }

  return {
    name: peer.name,
    minSeconds: Math.max(MIN_SECONDS, START_UPS_A_SAMPLE * peer.startSeconds),
    maxCount: MAX_COUNT,
    time(count: number): Sample {
      const asked = Array.from({ length: count }, () => next++ % puzzles.length);
      const run = peer.run(asked.map((index) => lines[index]).join(''));
      const seconds = run.seconds - peer.startSeconds;
      if (count >= MAX_COUNT && seconds < count / IMPLAUSIBLE_RATE) {
        throw new Error('a million puzzles take it no longer than one; does it read standard input?');
      }
      return { seconds, checked: check(run.output, asked) };
    },
  };
}
