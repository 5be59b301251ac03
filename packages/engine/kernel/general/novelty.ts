// A candidate is new until a solution has had it. A search for true candidates passes over whatever has no new one.
import { and, or, without, zero } from '../vector';
import { scoreOfCandidate, SCORES } from './blame';
import { CELL_VECTORS, VECTOR } from './limits';
import { allDigits, cellCount, digitsIn, SLOTS } from './state';

/** For each cell, the digits that no solution has had there. */
const NEW = memory.data(CELL_VECTORS * VECTOR, 16);

export function makeAllNew(): void {
  for (let cell = 0; cell < CELL_VECTORS * 8; cell++) store<u16>(cell << 1, cell < cellCount ? allDigits : 0, NEW);
}

// @inline
export function hasNewCandidate(): bool {
  let found = zero();
  for (let at = 0; at < CELL_VECTORS * VECTOR; at += VECTOR)
    found = or(found, and(v128.load(at, SLOTS), v128.load(at, NEW)));
  return v128.any_true(found);
}

/** The state must be a solution. */
export function noteSolution(): void {
  for (let at = 0; at < CELL_VECTORS * VECTOR; at += VECTOR)
    v128.store(at, without(v128.load(at, NEW), v128.load(at, SLOTS)), NEW);
}

// @inline
function newIn(cell: i32): i32 {
  return digitsIn(cell) & load<u16>(cell << 1, NEW);
}

/** Of some digits of a cell, the one with most blame. */
function mostBlamed(cell: i32, digits: i32): i32 {
  let best = ctz(digits);
  for (let rest = digits & (digits - 1); rest !== 0; rest &= rest - 1) {
    if (scoreOfCandidate(cell, ctz(rest)) > scoreOfCandidate(cell, best)) best = ctz(rest);
  }
  return (cell << 4) | best;
}

/** A new candidate in the open cell with most blame and few candidates, or else the usual guess. */
export function chooseNewGuess(usual: i32): i32 {
  let bestScore: f32 = -1;
  let bestCell = -1;
  for (let cell = 0; cell < cellCount; cell++) {
    const others = popcnt(digitsIn(cell)) - 1;
    if (others === 0 || newIn(cell) === 0) continue;
    const score = load<f32>(cell << 2, SCORES) / f32(others);
    if (score <= bestScore) continue;
    bestScore = score;
    bestCell = cell;
  }
  return bestCell < 0 ? usual : mostBlamed(bestCell, newIn(bestCell));
}
