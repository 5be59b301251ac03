// Counts the ways to take one template from each of some short lists, so that no two overlap.
import { or3, without } from '../vector';
import { VECTOR } from './layout';

/** A set of one list's templates is a vector, with a bit for each. So a list may be this long. */
export const SHORT: usize = 128;
/** A set for each list. Below, a list is named by the offset of its set. */
const SETS: usize = 8 * VECTOR;
/** For each bit index, the templates that have that cell. */
const HAVING = memory.data(96 * <i32>SETS, 64);
/** For each list and template, the templates that it overlaps. */
const OVERLAPS = memory.data(8 * i32(SHORT * SETS), 64);
/** For each depth of the search, the templates that are still possible. */
const POSSIBLE = memory.data(8 * <i32>SETS, 64);
/** For each list and template, where its nine cells are in `HAVING`. */
const CELLS = memory.data(8 * <i32>SHORT * 9 * 2, 2);

let lists: usize = 0;
let cellsEnd: usize = 0;

/** Forgets the lists. */
export function clearLists(): void {
  memory.fill(HAVING, 0, 96 * SETS);
  memory.fill(POSSIBLE, 0, SETS);
  lists = 0;
  cellsEnd = CELLS;
}

/** Adds a template of the newest list to that list's set. */
// @inline
function addTo(sets: usize, template: usize): void {
  const byte = sets + lists * VECTOR + (template >> 3);
  store<u8>(byte, (<u32>load<u8>(byte)) | (1 << u32(template & 7)));
}

// @inline
function addCell(index: usize, template: usize): void {
  addTo(HAVING + index * SETS, template);
  store<u16>(cellsEnd, index * SETS);
  cellsEnd += 2;
}

/** A template has three cells in a band. */
// @inline
function addBand(cells: u32, firstIndex: usize, template: usize): void {
  addCell(firstIndex + ctz(cells), template);
  addCell(firstIndex + ctz(cells & (cells - 1)), template);
  addCell(firstIndex + 31 - clz(cells), template);
}

/** Adds the list of the templates from `start` to `end`. */
export function addList(start: usize, end: usize): void {
  for (let at = start, template: usize = 0; at < end; at += VECTOR, template++) {
    addTo(POSSIBLE, template);
    addBand(load<u32>(at), 0, template);
    addBand(load<u32>(at, 4), 32, template);
    addBand(load<u32>(at, 8), 64, template);
  }
  lists++;
}

// @inline
function sizeOf(set: usize): usize {
  return usize(popcnt(load<u64>(set)) + popcnt(load<u64>(set, 8)));
}

// @inline
function overlapsOf(list: usize, template: usize): usize {
  return OVERLAPS + list * ((SHORT * SETS) / VECTOR) + template * SETS;
}

/** A list's templates that have any of three cells. */
// @inline
function havingAny(cells: usize, list: usize): v128 {
  return or3(
    v128.load(list + load<u16>(cells), HAVING),
    v128.load(list + load<u16>(cells, 2), HAVING),
    v128.load(list + load<u16>(cells, 4), HAVING),
  );
}

/** A template overlaps those that have any of its cells. */
export function findOverlaps(): void {
  let cells = CELLS;
  const end = lists * VECTOR;
  for (let list: usize = 0; list < end; list += VECTOR) {
    const last = overlapsOf(list, sizeOf(POSSIBLE + list));
    for (let overlaps = overlapsOf(list, 0); overlaps < last; overlaps += SETS, cells += 9 * 2) {
      for (let other: usize = 0; other < end; other += VECTOR) {
        v128.store(
          overlaps + other,
          or3(havingAny(cells, other), havingAny(cells + 6, other), havingAny(cells + 12, other)),
        );
      }
    }
  }
}

/** The pairs of a template in `ones`, which is half of a set, and one in the set `low` and `high`. */
// @inline
function countPairs(ones: u64, firstOverlaps: usize, low: u64, high: u64): u64 {
  let count: u64 = 0;
  for (let rest = ones; rest !== 0; rest &= rest - 1) {
    const overlaps = firstOverlaps + <usize>ctz(rest) * SETS;
    count += popcnt(low & ~load<u64>(overlaps)) + popcnt(high & ~load<u64>(overlaps, 8));
  }
  return count;
}

/** Counts the ways for `first` and the last two lists, which is where most of the time goes. */
export function countTriples(sets: usize, first: usize, second: usize, third: usize): u64 {
  let count: u64 = 0;
  const pairs = overlapsOf(second, 0) + third;
  for (let half: usize = 0; half < 2; half++) {
    for (let rest = load<u64>(sets + first + half * 8); rest !== 0; rest &= rest - 1) {
      const overlaps = overlapsOf(first, half * 64 + <usize>ctz(rest));
      const low = load<u64>(sets + third) & ~load<u64>(overlaps + third);
      const high = load<u64>(sets + third, 8) & ~load<u64>(overlaps + third, 8);
      count += countPairs(load<u64>(sets + second) & ~load<u64>(overlaps + second), pairs, low, high);
      count += countPairs(load<u64>(sets + second, 8) & ~load<u64>(overlaps + second, 8), pairs + 64 * SETS, low, high);
    }
  }
  return count;
}

/** Ranks a list by its size. The list rides in the low byte, so the least rank names the smallest. */
// @inline
function rank(sets: usize, list: usize): usize {
  return (sizeOf(sets + list) << 8) | list;
}

/** Counts the ways for three or more lists, which have a bit each in `open`. It may stop once it has `limit`. */
function countFrom(sets: usize, open: u32, limit: u64): u64 {
  let least = usize.MAX_VALUE;
  let most: usize = 0;
  let all: usize = 0;
  for (let rest = open; rest !== 0; rest &= rest - 1) {
    const ranked = rank(sets, <usize>ctz(rest) * VECTOR);
    least = min(least, ranked);
    most = max(most, ranked);
    all ^= ranked;
  }
  if (least >> 8 === 0) return 0;
  const first = least & 0xff;
  if (popcnt(open) === 3) return countTriples(sets, first, (all ^ least ^ most) & 0xff, most & 0xff);

  const others = open ^ (1 << u32(first / VECTOR));
  let count: u64 = 0;
  for (let half: usize = 0; half < 2; half++) {
    for (let rest = load<u64>(sets + first + half * 8); rest !== 0 && count < limit; rest &= rest - 1) {
      const overlaps = overlapsOf(first, half * 64 + <usize>ctz(rest));
      for (let list: usize = 0; list < SETS; list += VECTOR) {
        v128.store(sets + list, without(v128.load(sets + list), v128.load(overlaps + list)), SETS);
      }
      count += countFrom(sets + SETS, others, limit - count);
    }
  }
  return count;
}

/** Counts the ways for the lists that were added, of which there are at least three. It may stop once it has `limit`. */
export function countCliques(limit: u64): u64 {
  findOverlaps();
  return countFrom(POSSIBLE, (1 << (<u32>lists)) - 1, limit);
}
