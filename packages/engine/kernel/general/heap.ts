// Memory for whatever grows with the puzzle. Each set-up starts it afresh, and the frames of a search lie above it.
import { zero } from '../vector';
import { VECTOR } from './limits';

const PAGE_SHIFT = 16;

/** Where the free memory starts. */
export let heapTop: usize = 0;

// @inline
function aligned(address: usize): usize {
  return (address + VECTOR - 1) & -VECTOR;
}

/** Makes sure that the memory reaches up to an address. */
// @inline
export function reach(end: usize): void {
  const missing = i32(end >> PAGE_SHIFT) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) unreachable();
}

export function clearHeap(): void {
  heapTop = aligned(__heap_base);
}

/** Some bytes, all zero. */
export function allocate(bytes: i32): usize {
  const start = heapTop;
  heapTop = aligned(start + bytes);
  reach(heapTop);
  for (let at = start; at < heapTop; at += VECTOR) v128.store(at, zero());
  return start;
}
