// The serial search: depth first, one frame at a time.
import { fork } from './fork';
import { guess } from './guess';
import { copyDigits, FRAME, VECTOR } from './layout';
import { housesCanBeCompleted } from './matching';
import { propagate, SOLUTION, STUCK } from './sweep';

/** Each guess solves a cell, so no frame leads to more frames than this. */
export const DEPTH: usize = 82;
/** The search starts from the first frame. Frames are swapped only while one more whole descent fits. */
export const STACK = memory.data(3 * i32(DEPTH * FRAME), 64);
/** The first two solutions of the last search. */
export const SOLUTIONS = memory.data(2 * <i32>FRAME, 16);

/** After this many guesses without a solution, each frame must pass the slower test of its houses. */
export const PATIENCE = 512;

/** From then on, the search turns to an older frame after every so many guesses. */
const TURN = 64;

/** How many guesses the last search made. */
export let guesses: i32 = 0;

/** Every frame on the stack is a part of the search of its own, so they may be taken in any order. */
function swap(one: usize, other: usize): void {
  for (let at: usize = 0; at < FRAME; at += VECTOR) {
    const held = v128.load(one + at);
    v128.store(one + at, v128.load(other + at));
    v128.store(other + at, held);
  }
}

/** Counts the solutions of the first frame, no further than `limit`, which is at least 1. */
export function search(limit: u64, guessesSimply: bool = false): u64 {
  let found: u64 = 0;
  let made = 0;
  let madeAtSolution = 0;
  for (let frame = STACK; frame >= STACK;) {
    const outcome = propagate(frame);
    if (outcome === STUCK && (made - madeAtSolution < PATIENCE || housesCanBeCompleted(frame))) {
      if (guessesSimply) guess(frame, frame + FRAME, frame);
      else fork(frame);
      made++;
      frame += FRAME;
      const stalled = made - madeAtSolution - PATIENCE;
      if (stalled > 0 && stalled % TURN === 0 && frame < STACK + 2 * DEPTH * FRAME) {
        swap(frame, STACK + ((usize(stalled / TURN - 1) * FRAME) % (frame - STACK)));
      }
      continue;
    }
    if (outcome === SOLUTION) {
      if (found < 2) copyDigits(frame, SOLUTIONS + <usize>found * FRAME);
      if (++found === limit) break;
      madeAtSolution = made;
    }
    frame -= FRAME;
  }
  guesses = made;
  return found;
}
