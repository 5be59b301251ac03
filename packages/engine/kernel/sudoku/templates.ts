// Counts solutions a digit at a time. A template is one way to place a digit in all nine rows, columns and regions.
import { and, countBits, or, without, zero } from '../vector';
import { addList, clearLists, countCliques, SHORT } from './cliques';
import { CELL_MASKS, copyDigits, FRAME, PEER_MASKS, SOLVED, VECTOR } from './layout';
import { search, STACK } from './search';
import { propagate } from './sweep';

const MOST_TEMPLATES = 46656;
/** Of a digit's templates, 17,972 miss a given one. So there is room for 8 lists, then 7, 6 and so on. */
const TEMPLATES = memory.data((8 * MOST_TEMPLATES + 28 * 17972) * <i32>VECTOR, 64);
/** For each depth: a frame with the templates that were taken, and for each digit where its list starts and ends. */
const FRAMES = memory.data(9 * <i32>FRAME, 16);
const STARTS = memory.data(9 * 9 * 4, 4);
const ENDS = memory.data(9 * 9 * 4, 4);

/** A list that passes this address is given up. */
let tooFar: usize = 0;

/** Lists the ways to finish a template from a row on, within the `free` cells. Returns the new end of the list. */
function extend(template: v128, free: v128, row: u32, end: usize): usize {
  if (row === 9) {
    v128.store(end, template);
    return end + VECTOR;
  }
  const band =
    row < 3 ? i32x4.extract_lane(free, 0) : row < 6 ? i32x4.extract_lane(free, 1) : i32x4.extract_lane(free, 2);
  for (let rest = band & (0o777 << (10 * (row % 3))); rest !== 0 && end <= tooFar; rest &= rest - 1) {
    const at = usize(32 * (row / 3) + ctz(rest)) * VECTOR;
    end = extend(or(template, v128.load(at, CELL_MASKS)), without(free, v128.load(at, PEER_MASKS)), row + 1, end);
  }
  return end;
}

// @inline
function startOf(depth: usize, digit: usize): usize {
  return load<usize>((9 * depth + digit) * 4, STARTS);
}

// @inline
function endOf(depth: usize, digit: usize): usize {
  return load<usize>((9 * depth + digit) * 4, ENDS);
}

// @inline
function lengthOf(depth: usize, digit: usize): usize {
  return (endOf(depth, digit) - startOf(depth, digit)) / VECTOR;
}

// @inline
function setList(depth: usize, digit: usize, start: usize, end: usize): void {
  store<usize>((9 * depth + digit) * 4, start, STARTS);
  store<usize>((9 * depth + digit) * 4, end, ENDS);
}

/** Takes a template for a digit. The next depth gets the others' templates that miss it, from `top` on. Returns their end. */
function take(depth: usize, digit: usize, template: v128, others: u32, top: usize): usize {
  const frame = FRAMES + depth * FRAME;
  for (let at = frame; at < frame + SOLVED; at += VECTOR) v128.store(at, without(v128.load(at), template), FRAME);
  v128.store(frame + digit * VECTOR, template, FRAME);
  for (let rest = others; rest !== 0; rest &= rest - 1) {
    const start = top;
    for (let at = startOf(depth, ctz(rest)), end = endOf(depth, ctz(rest)); at < end; at += VECTOR) {
      const other = v128.load(at);
      v128.store(top, other);
      top += usize(!v128.any_true(and(other, template))) * VECTOR;
    }
    setList(depth + 1, ctz(rest), start, top);
  }
  return top;
}

function hasSolution(frame: usize): bool {
  copyDigits(frame, STACK);
  v128.store(STACK, zero(), SOLVED);
  return search(1) > 0;
}

/** Counts the ways for the digits that have a bit in `open`. It may stop once it has `limit`. */
function countFrom(depth: usize, open: u32, top: usize, limit: u64): u64 {
  let digit: usize = ctz(open);
  let longest: usize = 0;
  for (let rest = open; rest !== 0; rest &= rest - 1) {
    if (lengthOf(depth, ctz(rest)) < lengthOf(depth, digit)) digit = ctz(rest);
    longest = max(longest, lengthOf(depth, ctz(rest)));
  }
  if (lengthOf(depth, digit) === 0) return 0;
  if (popcnt(open) === 1) return longest;
  if (longest <= SHORT && popcnt(open) >= 3) {
    clearLists();
    for (let rest = open; rest !== 0; rest &= rest - 1) addList(startOf(depth, ctz(rest)), endOf(depth, ctz(rest)));
    return countCliques(limit);
  }
  // Many long lists can hide for a long time that there is no way at all.
  if (popcnt(open) > 3 && !hasSolution(FRAMES + depth * FRAME)) return 0;

  const others = open ^ (1 << (<u32>digit));
  let count: u64 = 0;
  for (let at = startOf(depth, digit); at < endOf(depth, digit) && count < limit; at += VECTOR) {
    count += countFrom(depth + 1, others, take(depth, digit, v128.load(at), others, top), limit - count);
  }
  return count;
}

/** Counts the solutions of the search's first frame, no further than `limit`. */
export function countByTemplates(limit: u64): u64 {
  const frame = STACK;
  propagate(frame);
  copyDigits(frame, FRAMES);
  // One digit needs no list, as it takes the cells that are left. It is the one whose list would be longest.
  let last: usize = 0;
  for (let digit: usize = 1; digit < 9; digit++) {
    if (countBits(v128.load(frame + digit * VECTOR)) > countBits(v128.load(frame + last * VECTOR))) last = digit;
  }
  let top = TEMPLATES;
  for (let digit: usize = 0; digit < 9; digit++) {
    if (digit === last) continue;
    const start = top;
    // To list more templates than the limit takes longer than to visit the solutions.
    tooFar = start + <usize>min(limit, <u64>MOST_TEMPLATES) * VECTOR;
    top = extend(zero(), v128.load(frame + digit * VECTOR), 0, top);
    setList(0, digit, start, top);
    if (top > tooFar) return search(limit);
  }
  return min(countFrom(0, 0o777 ^ (1 << (<u32>last)), top, limit), limit);
}
