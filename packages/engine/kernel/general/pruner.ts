// What the kernel keeps of a condition on a list of cells, and of the last contradiction.
import { cellOf, Condition, Sort } from './condition';
import { allocate } from './heap';
import { EMPTY_SLOT, LANES } from './limits';

/** What a queued pruner returns if its condition cannot be met. Otherwise 0, or more if it removed a candidate. */
export const BROKEN = -1;

/** The room for the fields of a pruner and of its subclass. Its cells follow, in 16 bits each. */
const FIELD_BYTES = 48;

@unmanaged
export class Pruner {
  sort: Sort;
  length: i32;
  /** How many more times a derived pruner may run in vain. */
  credit: i32;
  /** Another pruner that has the same place in the queue. */
  next: Pruner | null;
}

/** From `length` on, this is the empty slot: up to `MAX_DIGITS`, and up to the next multiple of `LANES`. */
// @inline
export function cellAt(pruner: Pruner, at: i32): i32 {
  return load<u16>(changetype<usize>(pruner) + (at << 1), FIELD_BYTES);
}

// @inline
export function paddedLength(length: i32): i32 {
  return (length + LANES) & -LANES;
}

/** A pruner with the sort and the cells of a condition, and zero in its other fields. */
export function newPruner<T extends Pruner>(condition: Condition): T {
  if (i32(offsetof<T>()) > FIELD_BYTES) ERROR('a pruner has too many fields');
  const room = max(MAX_DIGITS, paddedLength(condition.length));
  const address = allocate(FIELD_BYTES + 2 * room);
  for (let at = 0; at < room; at++) {
    store<u16>(address + (at << 1), at < condition.length ? cellOf(condition, at) : EMPTY_SLOT, FIELD_BYTES);
  }
  const pruner = changetype<T>(address);
  pruner.sort = condition.sort;
  pruner.length = condition.length;
  return pruner;
}

/** Where the last contradiction showed. */
@unmanaged
class Failure {
  /** The pruner that failed, or else the cell that ran out of candidates. */
  pruner: Pruner | null;
  cell: i32;
  /** If a required digit had no place: its source, and the digit. Otherwise the source is -1. */
  source: i32;
  digit: i32;
}

export const failure = changetype<Failure>(memory.data(offsetof<Failure>(), 4));

// Each of these notes a contradiction, and returns false.

export function failInCell(cell: i32): bool {
  failure.pruner = null;
  failure.cell = cell;
  failure.source = -1;
  return false;
}

export function failInPruner(pruner: Pruner, source: i32 = -1, digit: i32 = 0): bool {
  failure.pruner = pruner;
  failure.source = source;
  failure.digit = digit;
  return false;
}
