// A depth-first search that can stop after any guess or solution, and go on later.
import { blame, resetScores } from './blame';
import { touchAllCells } from './changes';
import { chooseGuess, NO_GUESS } from './guess';
import { allocate, heapTop, reach } from './heap';
import { MAX_CELLS } from './limits';
import { chooseNewGuess, hasNewCandidate, makeAllNew, noteSolution } from './novelty';
import { resetCredits } from './queue';
import { settle } from './settle';
import { cellCount, digitsIn, frameBytes, keep, restoreState, saveState } from './state';

/** Why `advance` returned. src/sudoku/general/kernel-search.ts has the same numbers. */
const enum Stop {
  Solution,
  Paused,
  Exhausted,
}

/** Like all else that a search changes, this is in memory and not in globals, so a copy of the memory can resume it. */
@unmanaged
class Progress {
  guesses: f64;
  depth: i32;
  /** Whether the state is settled and may still lead to a solution that has not been reported. */
  isPromising: bool;
  /** Whether only solutions with a new candidate matter, and whether such a search has gone back to its first guess. */
  seeksNew: bool;
  hasRestarted: bool;
}

const progress = changetype<Progress>(memory.data(offsetof<Progress>(), 8));
/** The guess at each depth. Each fixes a cell, so there are no more than cells. */
const PATH = memory.data(MAX_CELLS * 2, 2);

/** For each cell, the set of digits that a search starts from. */
export const START = memory.data(MAX_CELLS * 2, 16);
/** For each cell, its digit in the solution, counted from 1. */
export const SOLUTION = memory.data(MAX_CELLS, 16);

/** The frame of the empty grid. */
let root: usize = 0;

/** The state before the guess at some depth. */
// @inline
function frameAt(depth: i32): usize {
  return heapTop + depth * frameBytes;
}

/** This ends the set-up. */
export function saveRoot(): void {
  root = allocate(frameBytes);
  saveState(root);
}

/** Starts a search from the candidates in `START`. */
export function start(): void {
  restoreState(root);
  for (let cell = 0; cell < cellCount; cell++) keep(cell, load<u16>(cell << 1, START));
  touchAllCells();
  resetCredits();
  resetScores();
  progress.guesses = 0;
  progress.depth = 0;
  progress.seeksNew = false;
  progress.hasRestarted = false;
  progress.isPromising = settle();
}

/** From now on, the search may pass over solutions that have no new candidate. */
export function seekNew(): void {
  makeAllNew();
  progress.seeksNew = true;
}

/**
 * A state with nothing new shows that solutions are many here, so the search goes back to before its first guess. That
 * guess is from then on a new candidate, so each restart either finds a new solution or strikes a candidate for good.
 */
function leaveIfNothingNew(): void {
  if (hasNewCandidate()) return;
  if (progress.depth > 0) restoreState(frameAt(0));
  progress.depth = 0;
  progress.hasRestarted = true;
  progress.isPromising = hasNewCandidate();
}

/** Searches on until the next solution, or until one more guess would make more than `maxGuesses` since the start. */
export function advance(maxGuesses: f64): Stop {
  while (true) {
    let guess: i32;
    let frame: usize;
    if (progress.seeksNew && progress.isPromising) leaveIfNothingNew();
    if (progress.isPromising) {
      guess = chooseGuess();
      if (guess === NO_GUESS) {
        progress.isPromising = false;
        if (progress.seeksNew) noteSolution();
        return Stop.Solution;
      }
      if (progress.guesses >= maxGuesses) return Stop.Paused;
      if (progress.hasRestarted && progress.depth === 0) guess = chooseNewGuess(guess);
      progress.guesses++;
      frame = frameAt(progress.depth);
      reach(frame + frameBytes);
      saveState(frame);
      store<u16>(progress.depth++ << 1, guess, PATH);
      keep(guess >> 4, 1 << (guess & 15));
    } else {
      if (progress.depth === 0) return Stop.Exhausted;
      frame = frameAt(--progress.depth);
      restoreState(frame);
      guess = load<u16>(progress.depth << 1, PATH);
      keep(guess >> 4, ~(1 << (guess & 15)));
    }
    progress.isPromising = settle();
    if (!progress.isPromising) blame(guess >> 4, guess & 15, frame);
  }
}

/** Writes the solution that `advance` has just found to `SOLUTION`. */
export function writeSolution(): void {
  for (let cell = 0; cell < cellCount; cell++) store<u8>(cell, 1 + ctz(digitsIn(cell)), SOLUTION);
}

/** How many guesses the search has made. */
export function guesses(): f64 {
  return progress.guesses;
}

/** The search lies in the memory below this address. */
export function searchEnd(): usize {
  return frameAt(progress.depth);
}
