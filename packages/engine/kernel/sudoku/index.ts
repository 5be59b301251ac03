// What JavaScript calls. It writes grids to `INPUT` and reads the answers from `OUTPUT` and `STATUSES`.
import { and, without } from '../vector';
import { areDigits, readGrid, writeGrid } from './bytes';
import { ANSWER, areEnough, isRedundant } from './clues';
import { judgeGrids } from './judge';
import { MOST_PUZZLES } from './lanes';
import { ALL, cellMask, FRAME, mask, SOLVED, VECTOR } from './layout';
import { scanGrid } from './scan';
import { search, SOLUTIONS, STACK } from './search';
import { countByTemplates } from './templates';

export { guesses } from './search';
// An export is not inlined, so a long call moves to the optimised code of each step as soon as the runtime has compiled it.
export { addList, countTriples, findOverlaps } from './cliques';
export { forkInLane } from './fork';
export { filterDigits, settle } from './plane-sweep';
export { toFrames, toPlanes } from './planes';
export { propagate } from './sweep';
export { filterTriads } from './triads';

/** The most grids in one call of `judge`, and of `scan`, which is so quick that it needs them all in the nearest caches. */
export const CAPACITY = MOST_PUZZLES;
export const SCAN_CAPACITY = 256;
/** A row is read and written as a whole vector, so the last one needs room to run over. */
const MARGIN = 16;
export const INPUT = memory.data(CAPACITY * 81 + MARGIN, 16);
export const OUTPUT = memory.data(CAPACITY * 81 + MARGIN, 16);
export const STATUSES = memory.data(CAPACITY);
export const CANDIDATES = memory.data(SCAN_CAPACITY * 81 * 2 + MARGIN, 16);
export const BLANK_COUNTS = memory.data(SCAN_CAPACITY);
export const INVALID_COUNTS = memory.data(SCAN_CAPACITY);

/** Up to this many solutions, visiting each is the quicker way to count them. */
const FEW: u64 = 256;

/** Marks the last cell of a group in the order that `carve` takes. */
const ENDS_GROUP = 0x80;
/** This many clues can nearly always go from a solved grid, so one search tries them together. */
const FIRST_CUT = 30;

/**
 * Writes each grid's number of solutions, up to 2, and its first solution or blanks.
 * Returns how many of them had no solution, or -1 if a byte is above 9.
 */
export function judge(count: i32): i32 {
  for (let index: usize = 0; index < <usize>count; index++) if (!areDigits(INPUT + index * 81)) return -1;
  return judgeGrids(INPUT, OUTPUT, STATUSES, count);
}

/** Writes each grid's candidates, its invalid cells (to `OUTPUT`) and its score. Returns false if a byte is above 9. */
export function scan(count: i32): bool {
  for (let index: usize = 0; index < <usize>count; index++) {
    if (!areDigits(INPUT + index * 81)) return false;
    const score = scanGrid(INPUT + index * 81, CANDIDATES + index * 81 * 2, OUTPUT + index * 81);
    store<u8>(BLANK_COUNTS + index, score);
    store<u8>(INVALID_COUNTS + index, score >> 8);
  }
  return true;
}

/** Writes the second solution of the grid that was judged last. */
export function writeSecondSolution(): void {
  writeGrid(SOLUTIONS + FRAME, OUTPUT);
}

/** The number of solutions of one grid, up to a limit of at least 1. */
export function count(limit: f64): f64 {
  readGrid(INPUT, STACK);
  // Templates start again from none, which a low limit would not repay.
  if (<u64>limit <= 4 * FEW) return <f64>search(<u64>limit);
  const few = search(FEW);
  if (few < FEW) return <f64>few;
  readGrid(INPUT, STACK);
  return <f64>countByTemplates(<u64>limit);
}

/** Lists the clues that could each go from one grid, if it is unique, and returns how many there are. */
export function findRedundant(): i32 {
  readGrid(INPUT, STACK);
  const clues = v128.load(STACK + SOLVED);
  if (search(2) !== 1) return 0;
  memory.copy(ANSWER, SOLUTIONS, FRAME);
  let found = 0;
  for (let cell = 0; cell < 81; cell++) {
    if (load<u8>(INPUT + <usize>cell) === 0 || !isRedundant(cell, clues)) continue;
    store<u8>(OUTPUT + <usize>found, cell);
    found++;
  }
  return found;
}

/** Blanks groups of cells in a solved grid for as long as it stays unique. The input is the grid, then `length` cells. */
export function carve(length: i32, minClues: i32): void {
  readGrid(INPUT, ANSWER);
  const order = INPUT + 81;
  let clues = mask(ALL);
  let clueCount = 81;

  let fewer = clues;
  for (let index = 0; index < min(length, min(FIRST_CUT, 81 - minClues)); index++) {
    const entry = <i32>load<u8>(order + <usize>index);
    fewer = without(fewer, cellMask(entry & ~ENDS_GROUP));
    if (entry & ENDS_GROUP) {
      clues = fewer;
      clueCount = 80 - index;
    }
  }
  if (!areEnough(clues)) {
    clues = mask(ALL);
    clueCount = 81;
  }

  fewer = clues;
  let fewerCount = clueCount;
  let canGo = true;
  for (let index = 81 - clueCount; index < length; index++) {
    const entry = <i32>load<u8>(order + <usize>index);
    const cell = entry & ~ENDS_GROUP;
    canGo = canGo && --fewerCount >= minClues && isRedundant(cell, fewer);
    fewer = without(fewer, cellMask(cell));
    if (!(entry & ENDS_GROUP)) continue;
    if (canGo) {
      clues = fewer;
      clueCount = fewerCount;
    }
    fewer = clues;
    fewerCount = clueCount;
    canGo = true;
  }

  for (let at = ANSWER; at < ANSWER + SOLVED; at += VECTOR) v128.store(at, and(v128.load(at), clues));
  writeGrid(ANSWER, OUTPUT);
}
