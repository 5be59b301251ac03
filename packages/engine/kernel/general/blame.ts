// Scores of how much each cell, each digit of a house and each candidate has lately been to blame for contradictions.
import { firstIn } from './bit-sets';
import { singlesIn } from './changes';
import { cellOf, Condition } from './condition';
import { CELL_CHUNKS, CELL_WORDS, MAX_CELLS, MAX_SOURCES } from './limits';
import { cellAt, failure } from './pruner';
import { houseCount, sourceAt } from './sources';
import { cellCount, digitsIn, size, SLOTS } from './state';

/** Each contradiction weighs this much more than the one before, so old ones fade. */
const GROWTH: f32 = 1.001;
/** At this weight all scores are scaled down, but not below the floor: an open cell must keep some score. */
const RESCALE_AT: f32 = 1e18;
const FLOOR: f32 = 1e-20;
/** Beside 1 for the guess, the blame that is shared by the cells that it fixed, and by those of the broken condition. */
const FOR_THE_FIXED: f32 = 15;
const FOR_THE_BROKEN: f32 = 4;

/** A score for each cell, and from `FIRST_HOUSE_SCORE` on sixteen for each house. */
export const FIRST_HOUSE_SCORE = 16 * CELL_CHUNKS;
export const SCORES = memory.data((FIRST_HOUSE_SCORE + 16 * MAX_SOURCES) * 4, 16);
const CANDIDATE_SCORES = memory.data(MAX_CELLS * MAX_DIGITS * 4, 16);
const FIRST_SCORES = memory.data(FIRST_HOUSE_SCORE * 4, 16);
/** The weight of the next contradiction. */
const WEIGHT = memory.data(4, 4);

/** For each cell, the number of its houses and then those houses, a byte each. Any further ones go without its blame. */
const HOUSE_LIST = 8;
const HOUSES_OF = memory.data(MAX_CELLS * HOUSE_LIST, 8);

// @inline
function raise(scores: usize, index: i32, amount: f32): void {
  store<f32>(scores + (index << 2), load<f32>(scores + (index << 2)) + amount);
}

// @inline
export function scoreOfCandidate(cell: i32, digit: i32): f32 {
  return load<f32>((cell * MAX_DIGITS + digit) << 2, CANDIDATE_SCORES);
}

export function clearFirstScores(): void {
  for (let cell = 0; cell < FIRST_HOUSE_SCORE; cell++) store<f32>(cell << 2, f32(cell < cellCount), FIRST_SCORES);
}

/** Shares an amount among the scores that the cells of a condition start from. */
export function favour(condition: Condition, amount: f32): void {
  for (let at = 0; at < condition.length; at++)
    raise(FIRST_SCORES, cellOf(condition, at), amount / f32(condition.length));
}

export function listHousesOfCells(): void {
  memory.fill(HOUSES_OF, 0, cellCount * HOUSE_LIST);
  for (let house = 0; house < houseCount; house++) {
    for (let at = 0; at < size; at++) {
      const list = HOUSES_OF + cellAt(sourceAt(house), at) * HOUSE_LIST;
      const count = <i32>load<u8>(list) + 1;
      if (count === HOUSE_LIST) continue;
      store<u8>(list, count);
      store<u8>(list + count, house);
    }
  }
}

/** Forgets all blame, so that no search depends on the one before. */
export function resetScores(): void {
  memory.copy(SCORES, FIRST_SCORES, FIRST_HOUSE_SCORE * 4);
  memory.fill(SCORES + FIRST_HOUSE_SCORE * 4, 0, 16 * houseCount * 4);
  memory.fill(CANDIDATE_SCORES, 0, cellCount * MAX_DIGITS * 4);
  store<f32>(WEIGHT, 1);
}

function scaleDown(scores: usize, count: i32): void {
  for (let at = scores; at < scores + (count << 2); at += 4) {
    if (load<f32>(at) > 0) store<f32>(at, max(FLOOR, load<f32>(at) / RESCALE_AT));
  }
}

// @inline
function blameCandidate(cell: i32, digit: i32, amount: f32): void {
  raise(SCORES, cell, amount);
  raise(CANDIDATE_SCORES, cell * MAX_DIGITS + digit, amount);
  const list = HOUSES_OF + cell * HOUSE_LIST;
  for (let at = <i32>load<u8>(list); at > 0; at--) {
    raise(SCORES, FIRST_HOUSE_SCORE + 16 * <i32>load<u8>(list + at) + digit, amount);
  }
}

/** The cells that are fixed or empty now, and were open in a frame. */
const NEWLY_FIXED = memory.data(CELL_WORDS * 8, 8);

// @inline
function blameFixedCells(before: usize, amount: f32): void {
  let count: u64 = 0;
  // @unroll
  for (let word = 0; word < CELL_WORDS; word++) {
    const fixed = singlesIn(SLOTS, word) & ~singlesIn(before, word);
    store<u64>(word << 3, fixed, NEWLY_FIXED);
    count += popcnt(fixed);
  }
  const share = amount / f32(max(1, i32(count)));
  for (let word = 0; word < CELL_WORDS; word++) {
    for (let rest = load<u64>(word << 3, NEWLY_FIXED); rest !== 0; rest &= rest - 1) {
      const cell = firstIn(word, rest);
      if (digitsIn(cell) !== 0) blameCandidate(cell, ctz(digitsIn(cell)), share);
    }
  }
}

// @inline
function blameFailure(amount: f32): void {
  const pruner = failure.pruner;
  if (pruner === null) return raise(SCORES, failure.cell, amount / 2);
  for (let at = 0; at < pruner.length; at++) raise(SCORES, cellAt(pruner, at), amount / f32(pruner.length));
  const house = failure.source;
  if (house >= 0 && house < houseCount) raise(SCORES, FIRST_HOUSE_SCORE + 16 * house + failure.digit, amount);
}

/** Learns that fixing or striking a digit in a cell led from the frame `before` to a contradiction. */
export function blame(cell: i32, digit: i32, before: usize): void {
  const weight = load<f32>(WEIGHT);
  blameCandidate(cell, digit, weight);
  blameFixedCells(before, weight * FOR_THE_FIXED);
  blameFailure(weight * FOR_THE_BROKEN);
  store<f32>(WEIGHT, weight * GROWTH);
  if (weight < RESCALE_AT) return;
  scaleDown(SCORES, FIRST_HOUSE_SCORE + 16 * houseCount);
  scaleDown(CANDIDATE_SCORES, cellCount * MAX_DIGITS);
  scaleDown(WEIGHT, 1);
}
