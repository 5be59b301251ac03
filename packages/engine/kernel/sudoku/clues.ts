// Which clues of a unique puzzle can go.
import { and, or, without, zero } from '../vector';
import { ALL, bitIndex, cellMask, FRAME, mask, PEER_MASKS, SOLVED, VECTOR } from './layout';
import { search, STACK } from './search';

/** The solution of the puzzle at hand. */
export const ANSWER = memory.data(<i32>FRAME, 16);

/** Whether the clues among a cell's peers already show the other eight digits. */
// @inline
function isNakedSingle(cell: i32, clues: v128): bool {
  const seen = and(clues, v128.load(bitIndex(cell) * VECTOR, PEER_MASKS));
  let digits = 0;
  for (let at = ANSWER; at < ANSWER + SOLVED; at += VECTOR) digits += <i32>v128.any_true(and(v128.load(at), seen));
  return digits === 8;
}

/** Starts a search from the clues, with the answer's digit forbidden in some other cells. */
function pose(clues: v128, forbidden: v128): void {
  const blanks = without(mask(ALL), clues);
  for (let digit: usize = 0; digit < SOLVED; digit += VECTOR) {
    const answer = v128.load(digit, ANSWER);
    v128.store(digit, without(or(answer, blanks), and(answer, forbidden)), STACK);
  }
  v128.store(STACK + SOLVED, clues);
}

/** Whether the clues allow no solution but the answer. */
export function areEnough(clues: v128): bool {
  pose(clues, zero());
  return search(2) === 1;
}

/** Whether a clue can go from a unique puzzle: any second solution would have to differ in its cell. */
export function isRedundant(cell: i32, clues: v128): bool {
  const others = without(clues, cellMask(cell));
  if (isNakedSingle(cell, others)) return true;
  pose(others, cellMask(cell));
  return search(1) === 0;
}
