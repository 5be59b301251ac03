// Screens guesses: which of them split a set of codes better than the best so far?
// The rows are those of src/mastermind/splitter.ts, with a byte for each code and a length that is a multiple of 64.

/** From here on, memory belongs to JavaScript, which puts the weights and the rows there. */
export const FREE = 65536;

/** The feedback indexes, roughly by falling size of their class, so that a bad guess fails early. */
export const ORDER = memory.data(128);
/** For each length of prefix, how often it has each digit. */
const COUNTS = memory.data(13 * 16, 16);

let digits: usize = 0;
let symbols: usize = 0;
let codes = 0;
let classes = 0;
let rowBytes: usize = 0;
let weights: usize = 0;
let rows: usize = 0;

/** Starts on a set of codes. `weights` holds what a class of each size adds to the cost. */
export function start(
  codeDigits: i32,
  codeSymbols: i32,
  codeCount: i32,
  classCount: i32,
  bytes: i32,
  weightsAt: i32,
  rowsAt: i32,
): void {
  digits = codeDigits;
  symbols = codeSymbols;
  codes = codeCount;
  classes = classCount;
  rowBytes = bytes;
  weights = weightsAt;
  rows = rowsAt;
}

// @inline
function sumRow(length: usize): usize {
  return rows + (2 * digits * symbols + length) * rowBytes;
}

// @inline
function addRows(length: usize, digit: usize): void {
  const earlier = usize(load<u8>(COUNTS + length * 16 + digit));
  const place = rows + (length * symbols + digit) * rowBytes;
  const count = rows + ((digits + earlier) * symbols + digit) * rowBytes;
  const bytes = rowBytes;
  const from = sumRow(length);
  for (let at: usize = 0; at < bytes; at += 32) {
    const low = i8x16.add(v128.load(from + at), i8x16.add(v128.load(place + at), v128.load(count + at)));
    const high = i8x16.add(v128.load(from + at, 16), i8x16.add(v128.load(place + at, 16), v128.load(count + at, 16)));
    v128.store(from + bytes + at, low);
    v128.store(from + bytes + at, high, 16);
  }
}

/** Puts a digit after the prefix of this length. */
export function append(length: usize, digit: usize): void {
  addRows(length, digit);
  const counts = COUNTS + length * 16;
  v128.store(counts + 16, v128.load(counts));
  store<u8>(counts + 16 + digit, load<u8>(counts + digit) + 1);
}

// @inline
function countEqual(row: usize, end: usize, feedback: v128): i32 {
  let size = 0;
  for (let at = row; at < end; at += 64) {
    const low =
      i8x16.bitmask(i8x16.eq(v128.load(at), feedback)) | (i8x16.bitmask(i8x16.eq(v128.load(at, 16), feedback)) << 16);
    const high =
      i8x16.bitmask(i8x16.eq(v128.load(at, 32), feedback)) |
      (i8x16.bitmask(i8x16.eq(v128.load(at, 48), feedback)) << 16);
    size += popcnt(low) + popcnt(high);
  }
  return size;
}

// @inline
function weightOf(size: i32): f64 {
  return load<f64>(weights + usize(size) * 8);
}

/** Whether the whole guess has a cost below `cost`, which for `isMinimax` is its largest class. */
// @inline
function isBetter(cost: f64, isMinimax: bool): bool {
  const row = sumRow(digits);
  const end = row + rowBytes;
  let left = codes;
  let spent: f64 = 0;
  let previous = codes;
  for (let index = 0; index < classes; index++) {
    const at = ORDER + usize(index);
    const feedback = load<u8>(at);
    const size = countEqual(row, end, i8x16.splat(feedback));
    if (size > previous) {
      store<u8>(at, load<u8>(at - 1));
      store<u8>(at - 1, feedback);
    } else previous = size;
    left -= size;
    if (isMinimax) {
      if (f64(size) >= cost) return false;
      if (f64(left) < cost) return true;
    } else {
      spent += weightOf(size);
      if (left === 0) return spent < cost;
      // The other codes cost least when they are spread evenly.
      const others = classes - 1 - index;
      if (spent + f64(others) * weightOf(max(0, left / others - 1)) >= cost) return false;
    }
  }
  return true;
}

/** Of some digits to end the prefix with, as bits, the lowest that beats `cost`; -1 if none does. */
export function screen(lastDigits: i32, cost: f64, isMinimax: bool): i32 {
  for (let rest = lastDigits; rest !== 0; rest &= rest - 1) {
    addRows(digits - 1, usize(ctz(rest)));
    if (isBetter(cost, isMinimax)) return ctz(rest);
  }
  return -1;
}
