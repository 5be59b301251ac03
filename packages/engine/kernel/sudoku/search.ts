import { guess } from './guess';
import { FRAME, SOLVED, VECTOR } from './layout';
import { housesCanBeCompleted } from './matching';
import { propagate, SOLUTION, STUCK } from './sweep';

/** Each guess solves a cell, so the stack is never deeper than this. The search starts from its first frame. */
export const STACK = memory.data(82 * <i32>FRAME, 64);
/** The first two solutions of the last search. */
export const SOLUTIONS = memory.data(2 * <i32>FRAME, 16);

/** After this many guesses without a solution, each frame must pass the slower test of its houses. */
const PATIENCE = 512;

/** How many guesses the last search made. */
export let guesses: i32 = 0;

/** Counts the solutions of the first frame, no further than `limit`, which is at least 1. */
export function search(limit: u64): u64 {
  let found: u64 = 0;
  let made = 0;
  let madeAtSolution = 0;
  for (let frame = STACK; frame >= STACK;) {
    const outcome = propagate(frame);
    if (outcome === STUCK && (made - madeAtSolution < PATIENCE || housesCanBeCompleted(frame))) {
      guess(frame);
      made++;
      frame += FRAME;
      continue;
    }
    if (outcome === SOLUTION) {
      if (found < 2) {
        const kept = SOLUTIONS + <usize>found * FRAME;
        for (let digit: usize = 0; digit < SOLVED; digit += VECTOR) v128.store(kept + digit, v128.load(frame + digit));
      }
      if (++found === limit) break;
      madeAtSolution = made;
    }
    frame -= FRAME;
  }
  guesses = made;
  return found;
}
