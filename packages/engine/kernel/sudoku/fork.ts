// Splits a stuck frame at the two-candidate cell whose digits matter most to its peers.
import { and, carry, countBits, highBytes, lowBytes, or, without, xor3 } from '../vector';
import { guess } from './guess';
import { CELL_MASKS, copyDigits, FRAME, PEER_MASKS, SOLVED, VECTOR } from './layout';

/** For each of the twelve bytes that hold cells, that byte of the first eight digits. So one load gives a cell's digits. */
const DIGIT_BYTES = memory.data(12 * 8, 16);
const BYTE_STARTS: u64 = (u64(0x01010101) << 32) | u64(0x01010101);

// @inline
function zip(to: usize, a: v128, b: v128): void {
  v128.store(to, lowBytes(a, b));
  v128.store(to, highBytes(a, b), VECTOR);
}

/** Bit `8 * digit` is set for each of a cell's candidates. The ninth digit is where the bits run out. */
// @inline
function digitsAt(index: usize): u64 {
  return (load<u64>(index & ~7, DIGIT_BYTES) >> u64(index & 7)) & BYTE_STARTS;
}

/** Where the lowest of some digits lies in a frame. */
// @inline
function firstDigit(digits: u64): usize {
  return <usize>ctz(digits) * 2;
}

// @inline
function secondDigit(digits: u64): usize {
  return firstDigit(digits & (digits - 1));
}

/** A peer that shares a digit with the cell scores 1, or 3 if it has two candidates. The bit index rides in the low byte. */
// @inline
function rank(frame: usize, index: usize, pairsLow: u64, pairsHigh: u64): u32 {
  const digits = digitsAt(index);
  const either = or(v128.load(frame + firstDigit(digits)), v128.load(frame + secondDigit(digits)));
  const rivals = and(either, v128.load(index * VECTOR, PEER_MASKS));
  const pairs = popcnt(i64x2.extract_lane(rivals, 0) & pairsLow) + popcnt(i64x2.extract_lane(rivals, 1) & pairsHigh);
  return (u32(countBits(rivals) + 2 * <i32>pairs) << 8) | (<u32>index);
}

/**
 * The frame gets the cell's first digit, and `other` the second. Each takes its digit from the cell's peers.
 * Returns false if no cell has two candidates.
 */
// @inline
function split(frame: usize, other: usize, notesSolved: bool): bool {
  const x1 = v128.load(frame);
  const x2 = v128.load(frame, VECTOR);
  const x3 = v128.load(frame, 2 * VECTOR);
  const x4 = v128.load(frame, 3 * VECTOR);
  const x5 = v128.load(frame, 4 * VECTOR);
  const x6 = v128.load(frame, 5 * VECTOR);
  const x7 = v128.load(frame, 6 * VECTOR);
  const x8 = v128.load(frame, 7 * VECTOR);
  const x9 = v128.load(frame, 8 * VECTOR);
  zip(DIGIT_BYTES, lowBytes(lowBytes(x1, x5), lowBytes(x3, x7)), lowBytes(lowBytes(x2, x6), lowBytes(x4, x8)));
  zip(DIGIT_BYTES + 32, highBytes(lowBytes(x1, x5), lowBytes(x3, x7)), highBytes(lowBytes(x2, x6), lowBytes(x4, x8)));
  zip(DIGIT_BYTES + 64, lowBytes(highBytes(x1, x5), highBytes(x3, x7)), lowBytes(highBytes(x2, x6), highBytes(x4, x8)));
  copyDigits(frame, other);

  // Adds up each cell's candidates: exactly one carry and no odd one left over make two.
  const low = xor3(x1, x2, x3);
  const middle = xor3(x4, x5, x6);
  const high = xor3(x7, x8, x9);
  const a = carry(x1, x2, x3);
  const b = carry(x4, x5, x6);
  const c = carry(x7, x8, x9);
  const pairs = without(v128.xor(xor3(a, b, c), carry(low, middle, high)), or(xor3(low, middle, high), carry(a, b, c)));
  const pairsLow = <u64>i64x2.extract_lane(pairs, 0);
  const pairsHigh = <u64>i64x2.extract_lane(pairs, 1);
  if ((pairsLow | pairsHigh) === 0) return false;

  let best: u32 = 0;
  for (let rest = pairsLow; rest !== 0; rest &= rest - 1) {
    best = max(best, rank(frame, <usize>ctz(rest), pairsLow, pairsHigh));
  }
  for (let rest = pairsHigh; rest !== 0; rest &= rest - 1) {
    best = max(best, rank(frame, 64 + <usize>ctz(rest), pairsLow, pairsHigh));
  }
  const index = <usize>(best & 0xff);
  const first = firstDigit(digitsAt(index));
  const second = secondDigit(digitsAt(index));
  const cell = v128.load(index * VECTOR, CELL_MASKS);
  const peers = v128.load(index * VECTOR, PEER_MASKS);
  const firstCells = v128.load(frame + first);
  const secondCells = v128.load(frame + second);
  v128.store(frame + first, without(firstCells, peers));
  v128.store(frame + second, without(secondCells, cell));
  v128.store(other + first, without(firstCells, cell));
  v128.store(other + second, without(secondCells, peers));
  if (notesSolved) {
    // A peer that had two candidates and lost one is solved too.
    const solved = or(cell, v128.load(frame, SOLVED));
    v128.store(frame, or(solved, and(and(pairs, peers), firstCells)), SOLVED);
    v128.store(other, or(solved, and(and(pairs, peers), secondCells)), SOLVED);
  }
  return true;
}

/** For a lane, which goes on in the same frame and has no use for its solved cells. */
export function forkInLane(frame: usize, waiting: usize): void {
  if (!split(frame, waiting, false)) guess(frame, frame, waiting);
}

/** For the serial search, which goes on in the frame above. */
export function fork(frame: usize): void {
  if (!split(frame, frame + FRAME, true)) guess(frame, frame + FRAME, frame);
}
