const SIZES = new Uint8Array(1 << 16);
for (let set = 1; set < 256; set++) SIZES[set] = SIZES[set >> 1] + (set & 1);
// The rest is copied a row at a time, as an entry at a time would delay every start by milliseconds.
const ROWS = Array.from({ length: 9 }, (_, high) => SIZES.subarray(0, 256).map((low) => high + low));
for (let high = 1; high < 256; high++) SIZES.set(ROWS[SIZES[high]], high << 8);

/** How many members a set of up to 16 bits has: a `DigitSet`, or `Places`. */
export function size(set: number): number {
  return SIZES[set];
}

/** 1 if a set has from `least` to `most` members, or else 0. It has no branch, which a processor would often guess wrongly. */
export function isSized(set: number, least: number, most: number): number {
  return ~((SIZES[set] - least) | (most - SIZES[set])) >>> 31;
}

/** The index of the lowest set bit. */
export function lowest(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The lowest digit of a `DigitSet`. */
export function firstDigit(digits: number): number {
  return lowest(digits) + 1;
}

/** The highest digit of a `DigitSet`. */
export function lastDigit(digits: number): number {
  return 32 - Math.clz32(digits);
}

/** The indexes of the set bits, in order. */
export function members(bits: number): number[] {
  const indexes: number[] = [];
  for (let rest = bits; rest !== 0; rest &= rest - 1) indexes.push(lowest(rest));
  return indexes;
}

/** Those of nine-bit sets are kept. */
const SUBSETS = new Array<number[] | undefined>(512 * 10).fill(undefined);

/** The subsets of a set that have `count` members, lowest first. */
export function subsetsOf(set: number, count: number): readonly number[] {
  return set < 512 ? (SUBSETS[set * 10 + count] ??= listSubsets(set, count)) : listSubsets(set, count);
}

function listSubsets(set: number, count: number): number[] {
  const subsets: number[] = [];
  const add = (chosen: number, from: number, left: number): void => {
    if (left === 0) subsets.push(chosen);
    for (let rest = from; left > 0 && rest !== 0; rest &= rest - 1) {
      const highest = rest & -rest;
      add(chosen | highest, from & (highest - 1), left - 1);
    }
  };
  if (count > 0 && count <= size(set)) add(0, set, count);
  return subsets;
}
