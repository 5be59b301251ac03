// AutoScan of many grids. A vector holds one row, a byte for each cell, and its last seven bytes count for nothing.
// A byte has a bit for each of the digits 1 to 8, so the nines take a second vector.
import { and, highBytes, lowBytes, or, or3, without, zero } from '../vector';
import { VECTOR } from './layout';

/** The bit of each value. */
const BITS = memory.data<u8>([0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0], 16);
/** Orders that turn the cells of each minirow by one, and the three minirows by one. */
const NEXT_CELL = memory.data<u8>([1, 2, 0, 4, 5, 3, 7, 8, 6, 16, 16, 16, 16, 16, 16, 16], 16);
const NEXT_MINIROW = memory.data<u8>([3, 4, 5, 6, 7, 8, 0, 1, 2, 16, 16, 16, 16, 16, 16, 16], 16);
const ONE_A_CELL = memory.data<u8>([1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0], 16);

const BAND: usize = 3 * VECTOR;
/** A plane has what each cell holds, what its peers in the band hold, and what each band's columns hold. */
const HELD: usize = 0;
const SEEN: usize = 3 * BAND;
const COLUMNS: usize = 6 * BAND;
const LOW = memory.data(9 * <i32>BAND, 16);
const NINES = memory.data(9 * <i32>BAND, 16);

// @inline
function otherTwo(cells: v128, next: usize): v128 {
  const turned = i8x16.swizzle(cells, v128.load(next));
  return or(turned, i8x16.swizzle(turned, v128.load(next)));
}

/** Fills in one band of a plane from its three rows. */
// @inline
function lookAcross(at: usize, a: v128, b: v128, c: v128): void {
  const besideA = otherTwo(a, NEXT_CELL);
  const besideB = otherTwo(b, NEXT_CELL);
  const besideC = otherTwo(c, NEXT_CELL);
  const minirowA = or(a, besideA);
  const minirowB = or(b, besideB);
  const minirowC = or(c, besideC);
  v128.store(at, or(or3(besideA, minirowB, minirowC), otherTwo(minirowA, NEXT_MINIROW)), SEEN);
  v128.store(at, or(or3(besideB, minirowA, minirowC), otherTwo(minirowB, NEXT_MINIROW)), SEEN + VECTOR);
  v128.store(at, or(or3(besideC, minirowA, minirowB), otherTwo(minirowC, NEXT_MINIROW)), SEEN + 2 * VECTOR);
  v128.store(at, a, HELD);
  v128.store(at, b, HELD + VECTOR);
  v128.store(at, c, HELD + 2 * VECTOR);
  v128.store(at, or3(a, b, c), COLUMNS);
}

// @inline
function otherColumns(plane: usize, band: usize): v128 {
  return or(
    v128.load(plane + (band === 0 ? BAND : 0), COLUMNS),
    v128.load(plane + (band === 2 ? BAND : 2 * BAND), COLUMNS),
  );
}

/** The sum of a row's bytes. */
// @inline
function total(counts: v128): i32 {
  const fours = i32x4.add(counts, v128.shuffle<i32>(counts, counts, 1, 0, 3, 2));
  return ((i32x4.extract_lane(fours, 0) + i32x4.extract_lane(counts, 2)) * 0x01010101) >>> 24;
}

/** Stores a row's candidates, with 16 bits for each cell. */
// @inline
function storeCandidates(at: usize, low: v128, nines: v128): void {
  v128.store(at, lowBytes(low, nines));
  v128.store(at, highBytes(low, nines), VECTOR);
}

/**
 * Writes a grid's candidates and invalid cells, and some bytes beyond each that the next grid's will replace.
 * Returns the number of blanks, plus 256 times the number of invalid cells.
 */
export function scanGrid(grid: usize, candidates: usize, invalid: usize): i32 {
  const bits = v128.load(BITS);
  const nine = i8x16.splat(9);
  for (let band: usize = 0; band < 3; band++) {
    const a = v128.load(grid + band * 27);
    const b = v128.load(grid + band * 27, 9);
    const c = v128.load(grid + band * 27, 18);
    lookAcross(LOW + band * BAND, i8x16.swizzle(bits, a), i8x16.swizzle(bits, b), i8x16.swizzle(bits, c));
    lookAcross(NINES + band * BAND, i8x16.eq(a, nine), i8x16.eq(b, nine), i8x16.eq(c, nine));
  }
  const one = v128.load(ONE_A_CELL);
  let blanks = zero();
  let invalids = zero();
  for (let band: usize = 0; band < 3; band++) {
    const lowColumns = otherColumns(LOW, band);
    const nineColumns = otherColumns(NINES, band);
    for (let row = band * 3; row < band * 3 + 3; row++) {
      const low = v128.load(row * VECTOR, LOW + HELD);
      const nines = v128.load(row * VECTOR, NINES + HELD);
      const seenLow = or(v128.load(row * VECTOR, LOW + SEEN), lowColumns);
      const seenNines = or(v128.load(row * VECTOR, NINES + SEEN), nineColumns);
      const isBlank = i8x16.eq(or(low, nines), zero());
      const blank = and(isBlank, one);
      const clashes = i8x16.min_u(or(and(low, seenLow), and(nines, seenNines)), one);
      storeCandidates(candidates + row * 18, without(isBlank, seenLow), without(blank, seenNines));
      v128.store(invalid + row * 9, clashes);
      blanks = i8x16.add(blanks, blank);
      invalids = i8x16.add(invalids, clashes);
    }
  }
  return total(blanks) | (total(invalids) << 8);
}
