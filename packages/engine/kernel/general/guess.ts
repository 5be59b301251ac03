// Chooses the guess: in the cell, or for the digit of a house, that has most blame and few options.
import { and, or, zero } from '../vector';
import { FIRST_HOUSE_SCORE, scoreOfCandidate, SCORES } from './blame';
import { CELL_CHUNKS, VECTOR } from './limits';
import { cellAt } from './pruner';
import { houseCount, sourceAt } from './sources';
import { CHUNK, COUNTS, digitsIn, size, SLOTS } from './state';

/** What `chooseGuess` returns when no cell is open. A guess is `cell << 4 | digit`. */
export const NO_GUESS = -1;

/** What a cell's score counts for, by its number of candidates: 240 / (n - 1). */
const BY_CANDIDATES = memory.data<u8>([0, 0, 240, 120, 80, 60, 48, 40, 34, 30, 27, 24, 22, 20, 18, 17]);
/** The same for a digit of a house, by its number of places: in a puzzle that has totals, and in one that has none. */
const BY_PLACES_WITH_TOTALS = memory.data<u8>([0, 0, 96, 65, 36, 36, 36, 36, 36, 36, 0, 0, 0, 0, 0, 0]);
const BY_PLACES_WITHOUT = memory.data<u8>([0, 0, 192, 130, 72, 72, 72, 72, 72, 72, 0, 0, 0, 0, 0, 0]);
let byPlaces: usize = 0;

/** A digit's blame counts this much more for each step away from the middle digit. */
const FOR_AN_EXTREME: f32 = 0.3;

/** A rank is a positive float, compared as an integer. The index of its score rides in these bits, so the greatest names it. */
const INDEX_BITS = (1 << 13) - 1;

/** Totals are narrowed best by fixing cells. Without them, placing a digit in a house often needs far fewer guesses. */
export function weighHouses(hasTotals: bool): void {
  byPlaces = hasTotals ? BY_PLACES_WITH_TOTALS : BY_PLACES_WITHOUT;
}

/** Keeps the greater ranks, lane by lane, of those so far and those of four times `quarters` scores. */
// @inline
function rank(best: v128, firstIndex: i32, factors: v128, quarters: i32, valueBits: v128, steps: v128): v128 {
  let indexes = or(i32x4.splat(firstIndex), steps);
  // @unroll
  for (let quarter = 0; quarter < 4; quarter++) {
    if (quarter === quarters) break;
    const half = quarter < 2 ? i16x8.extend_low_i8x16_u(factors) : i16x8.extend_high_i8x16_u(factors);
    const four = quarter % 2 === 0 ? i32x4.extend_low_i16x8_u(half) : i32x4.extend_high_i16x8_u(half);
    const values = f32x4.mul(v128.load(firstIndex << 2, SCORES + quarter * VECTOR), f32x4.convert_i32x4_s(four));
    best = i32x4.max_s(best, or(and(values, valueBits), indexes));
    indexes = i32x4.add(indexes, i32x4.splat(4));
  }
  return best;
}

// @inline
function countCandidates(at: i32): v128 {
  return i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(v128.load(at, SLOTS)));
}

// @inline
function greatestRank(): i32 {
  const valueBits = i32x4.splat(~INDEX_BITS);
  const steps = i32x4(0, 1, 2, 3);
  let best = zero();
  for (let chunk = 0; chunk < CELL_CHUNKS; chunk++) {
    const counts = i8x16.narrow_i16x8_u(countCandidates(chunk * CHUNK), countCandidates(chunk * CHUNK + VECTOR));
    const factors = i8x16.swizzle(v128.load(BY_CANDIDATES), i8x16.min_u(counts, i8x16.splat(15)));
    best = rank(best, 16 * chunk, factors, 4, valueBits, steps);
  }
  for (let house = 0; house < houseCount; house++) {
    const factors = i8x16.swizzle(v128.load(byPlaces), v128.load(house * VECTOR, COUNTS));
    best = rank(best, FIRST_HOUSE_SCORE + 16 * house, factors, (MAX_DIGITS + 3) / 4, valueBits, steps);
  }
  best = i32x4.max_s(best, v128.shuffle<i32>(best, best, 2, 3, 0, 1));
  return max(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1));
}

// @inline
function appealOf(cell: i32, digit: i32): f32 {
  return scoreOfCandidate(cell, digit) * (1 + (FOR_AN_EXTREME * f32(abs(2 * digit + 1 - size))) / 2);
}

/** The lowest digit or the highest, so that the other branch moves a bound of the cell's sums. */
// @inline
function guessInCell(cell: i32): i32 {
  const lowest = ctz(digitsIn(cell));
  const highest = 31 - clz(digitsIn(cell));
  return (cell << 4) | select(lowest, highest, appealOf(cell, lowest) > appealOf(cell, highest));
}

/** The place with most blame. */
// @inline
function guessInHouse(house: i32, digit: i32): i32 {
  let bestScore: f32 = -1;
  let bestCell = 0;
  for (let at = 0; at < size; at++) {
    const cell = cellAt(sourceAt(house), at);
    if (((digitsIn(cell) >> digit) & 1) === 0 || scoreOfCandidate(cell, digit) <= bestScore) continue;
    bestScore = scoreOfCandidate(cell, digit);
    bestCell = cell;
  }
  return (bestCell << 4) | digit;
}

/** The state must be settled. */
export function chooseGuess(): i32 {
  const best = greatestRank();
  if (best <= INDEX_BITS) return NO_GUESS;
  const index = best & INDEX_BITS;
  return index < FIRST_HOUSE_SCORE ? guessInCell(index) : guessInHouse((index - FIRST_HOUSE_SCORE) >> 4, index & 15);
}
