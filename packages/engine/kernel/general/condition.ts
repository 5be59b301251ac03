// The conditions of a puzzle as they arrive from src/sudoku/general/encode.ts, one after the other.

/** The sorts of condition, and what the extras of each are. encode.ts has the same numbers. */
export const enum Sort {
  /** None. */
  Distinct,
  /** The set of digits. */
  Among,
  /** No cells. For each digit the set of its partners, from the first cell of a pair and then from the second. */
  Relation,
  /** The number of its relation, which must have come before. */
  Pair,
  /** The sets of digits. */
  Combination,
  /** A weight for each cell. */
  Sum,
  /** None. */
  Sandwich,
  /** No cells. The bundles of an automaton, which automaton.ts describes. */
  Bundles,
  /** How many numbers earlier its bundles start, and the word of its last state. */
  Automaton,
}

/** The total of a condition that has none, such as a combination whose sets have different sums. */
export const NO_TOTAL = -1;

/** Numbers of 32 bits: these four, the cells, and the extras. */
@unmanaged
export class Condition {
  sort: Sort;
  length: i32;
  total: i32;
  extraCount: i32;
}

// @inline
function numberAt(condition: Condition, at: i32): usize {
  return changetype<usize>(condition) + offsetof<Condition>() + (at << 2);
}

// @inline
export function cellOf(condition: Condition, at: i32): i32 {
  return load<i32>(numberAt(condition, at));
}

// @inline
export function extraOf(condition: Condition, at: i32): i32 {
  return load<i32>(numberAt(condition, condition.length + at));
}

/** Writes a cell of a sum, and its weight. */
// @inline
export function setTerm(sum: Condition, at: i32, cell: i32, weight: i32): void {
  store<i32>(numberAt(sum, at), cell);
  store<i32>(numberAt(sum, sum.length + at), weight);
}

// @inline
export function after(condition: Condition): Condition {
  return changetype<Condition>(numberAt(condition, condition.length + condition.extraCount));
}

/** Whether all the weights of a sum are 1. */
export function isPlainSum(sum: Condition): bool {
  for (let at = 0; at < sum.length; at++) if (extraOf(sum, at) !== 1) return false;
  return true;
}
