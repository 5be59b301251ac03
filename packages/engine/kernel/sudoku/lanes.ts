// Judges a batch of puzzles, 128 frames at a time. Each lane searches depth first, and has a stack of its own.
import { and, countBits, without, zero } from '../vector';
import { readGrid, writeGrid } from './bytes';
import { forkInLane } from './fork';
import { copyDigits, FRAME, SOLVED } from './layout';
import { ALIVE, filterDigits, MOVING, settle, startSweeps, UNFINISHED } from './plane-sweep';
import { FRAMES, LANES, toFrames, toPlanes } from './planes';
import { DEPTH, PATIENCE, search, SOLUTIONS, STACK } from './search';
import { isSolution } from './sweep';
import { filterTriads } from './triads';

/** The most puzzles in one call. Lanes run idle at the end of each, but all must fit the second-level cache. */
export const MOST_PUZZLES = 1024;
/** With fewer frames than this, the serial search is quicker. */
export const FEW_LANES = 48;
/** Sweeps go on while more than this percentage of the busy lanes are moving. */
const KEEP_SWEEPING = 40;
/** Triads repay their time once this many lanes have guessed in the round before. */
const MANY_GUESSES = 16;

/** A puzzle's status is the number of solutions found so far. From this one up, its search is over. */
export const SEVERAL: u8 = 2;
/** The puzzle has used up its guesses. Only the serial search can tell that a house cannot be completed. */
const UNDECIDED: u8 = 3;

/** The stacks are interleaved, so that shallow searches touch few pages. */
const LEVEL: usize = LANES * FRAME;
const STACKS = memory.data(i32(DEPTH * LEVEL), 64);
// For each lane: its puzzle, its oldest waiting frame, and the place for its next.
const PUZZLES = memory.data(i32(LANES * 4), 4);
const BOTTOMS = memory.data(i32(LANES * 4), 4);
const TOPS = memory.data(i32(LANES * 4), 4);
/** For each puzzle, its guesses in all lanes together. */
const GUESSES = memory.data(MOST_PUZZLES * 4, 4);
/** The lanes that have a frame. */
const BUSY = memory.data(16, 16);
/** The lanes that `list` found. */
const LISTED = memory.data(<i32>LANES);

// The call at hand.
let grids: usize = 0;
let solutions: usize = 0;
let statuses: usize = 0;
let puzzleCount: usize = 0;
let nextPuzzle: usize = 0;

/** Lists a set of lanes for `listed`, and returns how many there are. */
// @inline
function list(lanes: v128): usize {
  const low = i64x2.extract_lane(lanes, 0);
  const high = i64x2.extract_lane(lanes, 1);
  let count: usize = 0;
  for (let rest = low; rest !== 0; rest &= rest - 1) store<u8>(count++, ctz(rest), LISTED);
  for (let rest = high; rest !== 0; rest &= rest - 1) store<u8>(count++, 64 + ctz(rest), LISTED);
  return count;
}

// @inline
function listed(index: usize): usize {
  return <usize>load<u8>(index, LISTED);
}

// @inline
function frameOf(lane: usize): usize {
  return FRAMES + lane * FRAME;
}

// @inline
function puzzleOf(lane: usize): usize {
  return load<usize>(lane * 4, PUZZLES);
}

// @inline
function statusOf(puzzle: usize): u8 {
  return load<u8>(statuses + puzzle);
}

/** Whether a lane has a frame on its stack that is still wanted. */
// @inline
function hasWaiting(lane: usize): bool {
  return load<usize>(lane * 4, BOTTOMS) !== load<usize>(lane * 4, TOPS) && statusOf(puzzleOf(lane)) < SEVERAL;
}

// @inline
function flipBusy(lane: usize): void {
  store<u8>(lane >> 3, (<i32>load<u8>(lane >> 3, BUSY)) ^ (1 << i32(lane & 7)), BUSY);
}

// @inline
function begin(lane: usize, puzzle: usize): void {
  store<usize>(lane * 4, puzzle, PUZZLES);
  store<usize>(lane * 4, STACKS + lane * FRAME, BOTTOMS);
  store<usize>(lane * 4, STACKS + lane * FRAME, TOPS);
  flipBusy(lane);
}

/** Each idle lane takes a new puzzle, or else the oldest waiting frame of another lane. */
function employ(): void {
  let other: usize = 0;
  for (let index: usize = 0, count = list(v128.not(v128.load(BUSY))); index < count; index++) {
    const lane = listed(index);
    if (nextPuzzle < puzzleCount) {
      readGrid(grids + nextPuzzle * 81, frameOf(lane));
      begin(lane, nextPuzzle++);
      continue;
    }
    while (other < LANES && !hasWaiting(other)) other++;
    if (other === LANES) return;
    const bottom = load<usize>(other * 4, BOTTOMS);
    copyDigits(bottom, frameOf(lane));
    store<usize>(other * 4, bottom + LEVEL, BOTTOMS);
    begin(lane, puzzleOf(other));
  }
}

/** Notes that a puzzle has `found` more solutions, of which `frame` is one. */
function record(puzzle: usize, frame: usize, found: u8): void {
  const before = statusOf(puzzle);
  if (before === 0) writeGrid(frame, solutions + puzzle * 81);
  if (before < SEVERAL) store<u8>(statuses + puzzle, before + found);
}

function recordSolutions(lanes: v128): void {
  for (let index: usize = 0, count = list(lanes); index < count; index++) {
    const lane = listed(index);
    if (isSolution(frameOf(lane))) record(puzzleOf(lane), frameOf(lane), 1);
  }
}

function branch(lanes: v128): void {
  for (let index: usize = 0, count = list(lanes); index < count; index++) {
    const lane = listed(index);
    const puzzle = puzzleOf(lane);
    const made = load<i32>(puzzle * 4, GUESSES) + 1;
    store<i32>(puzzle * 4, made, GUESSES);
    if (made === PATIENCE && statusOf(puzzle) < SEVERAL) store<u8>(statuses + puzzle, UNDECIDED);
    const top = load<usize>(lane * 4, TOPS);
    store<usize>(lane * 4, top + LEVEL, TOPS);
    forkInLane(frameOf(lane), top);
  }
}

function backtrack(lanes: v128): void {
  for (let index: usize = 0, count = list(lanes); index < count; index++) {
    const lane = listed(index);
    const top = load<usize>(lane * 4, TOPS);
    if (hasWaiting(lane)) {
      copyDigits(top - LEVEL, frameOf(lane));
      store<usize>(lane * 4, top - LEVEL, TOPS);
    } else {
      store<usize>(lane * 4, top, BOTTOMS);
      flipBusy(lane);
    }
  }
}

/** Hands the last frames to the serial search. Some lanes are idle by then, so no frame is waiting. */
function finish(lanes: v128): void {
  for (let index: usize = 0, count = list(lanes); index < count; index++) {
    const lane = listed(index);
    const before = statusOf(puzzleOf(lane));
    if (before >= SEVERAL) continue;
    copyDigits(frameOf(lane), STACK);
    v128.store(STACK, zero(), SOLVED);
    const found = <u8>search(SEVERAL - before);
    if (found > 0) record(puzzleOf(lane), SOLUTIONS, found);
  }
}

/** Sweeps the busy lanes until few are moving, and returns those. The lanes of `goingOn` have the frames that they had. */
function sweep(busy: v128, goingOn: v128): v128 {
  startSweeps(goingOn);
  while (true) {
    filterDigits();
    settle();
    const moving = and(busy, v128.load(MOVING));
    if (100 * countBits(moving) <= KEEP_SWEEPING * countBits(busy)) return moving;
  }
}

/** Writes each grid's status, and a solution if it found any. Which one of several depends on the other grids. */
export function judgeInLanes(input: usize, output: usize, statusOutput: usize, count: usize): void {
  grids = input;
  solutions = output;
  statuses = statusOutput;
  puzzleCount = count;
  nextPuzzle = 0;
  memory.fill(statuses, 0, count);
  memory.fill(GUESSES, 0, count * 4);
  memory.copy(BOTTOMS, TOPS, LANES * 4);
  v128.store(BUSY, zero());

  let moving = zero();
  let stuck = moving;
  for (employ(); countBits(v128.load(BUSY)) >= FEW_LANES; employ()) {
    const busy = v128.load(BUSY);
    toPlanes();
    if (countBits(stuck) >= MANY_GUESSES) filterTriads();
    moving = sweep(busy, moving);
    toFrames();

    const alive = and(busy, v128.load(ALIVE));
    const unfinished = and(alive, v128.load(UNFINISHED));
    stuck = without(unfinished, moving);
    recordSolutions(without(alive, unfinished));
    branch(stuck);
    backtrack(without(busy, unfinished));
  }
  finish(v128.load(BUSY));
}
