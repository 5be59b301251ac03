// All that a guess changes, and that must be put back when it fails. A copy of it is a frame.
import { allocate } from './heap';
import { CELL_CHUNKS, MAX_SOURCES, SLOT_COUNT, VECTOR } from './limits';

/** Sixteen slots, which are two vectors. */
export const CHUNK = 2 * VECTOR;

/** A set of digits for each slot: the candidates of a cell, or the digits that a cage may still lack. */
export const SLOTS = memory.data(2 * SLOT_COUNT + CELL_CHUNKS * CHUNK + MAX_SOURCES * VECTOR, 64);
/** The candidates of each cell when its changes were last passed on. */
export const PASSED_ON = SLOTS + 2 * SLOT_COUNT;
/** For each source, a byte for each digit: how many places it had when they were last counted. */
export const COUNTS = PASSED_ON + CELL_CHUNKS * CHUNK;

export let size = 0;
export let cellCount = 0;
export let allDigits = 0;

/** The bytes of the state from `SLOTS` on, and of its other part, which has the living sets of the cages. */
let fixedBytes = 0;
let livingBytes = 0;
let livingSets: usize = 0;
export let frameBytes = 0;

// @inline
export function digitsIn(slot: i32): i32 {
  return load<u16>(slot << 1, SLOTS);
}

// @inline
export function setDigits(slot: i32, digits: i32): void {
  store<u16>(slot << 1, digits, SLOTS);
}

// @inline
export function keep(slot: i32, digits: i32): void {
  setDigits(slot, digitsIn(slot) & digits);
}

/** Starts the state of an empty grid. */
export function clearState(digitCount: i32): void {
  size = digitCount;
  cellCount = size * size;
  allDigits = (1 << size) - 1;
  memory.fill(SLOTS, 0, COUNTS - SLOTS);
  memory.fill(COUNTS, 0xff, MAX_SOURCES * VECTOR);
  for (let cell = 0; cell < cellCount; cell++) setDigits(cell, allDigits);
}

/** Set-up has found that no grid can meet the conditions. */
export function refute(): void {
  setDigits(0, 0);
}

/** Fixes the length of the state, and returns the room for the living sets. */
export function completeState(sourceCount: i32, bytesOfSets: i32): usize {
  fixedBytes = i32(COUNTS - SLOTS) + sourceCount * VECTOR;
  livingBytes = (bytesOfSets + VECTOR - 1) & -VECTOR;
  frameBytes = fixedBytes + livingBytes;
  livingSets = allocate(livingBytes);
  return livingSets;
}

/** A frame starts with the slots. */
export function saveState(frame: usize): void {
  memory.copy(frame, SLOTS, fixedBytes);
  if (livingBytes > 0) memory.copy(frame + fixedBytes, livingSets, livingBytes);
}

export function restoreState(frame: usize): void {
  memory.copy(SLOTS, frame, fixedBytes);
  if (livingBytes > 0) memory.copy(livingSets, frame + fixedBytes, livingBytes);
}
