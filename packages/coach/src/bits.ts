const SIZES = new Uint8Array(512);
for (let set = 1; set < 512; set++) SIZES[set] = SIZES[set >> 1] + (set & 1);

/** How many members a nine-bit set has: a `DigitSet`, or `Places`. */
export function size(set: number): number {
  return SIZES[set];
}

/** The index of the lowest set bit. */
export function lowest(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The lowest digit of a `DigitSet`. */
export function firstDigit(digits: number): number {
  return lowest(digits) + 1;
}

/** The indexes of the set bits, in order. */
export function members(bits: number): number[] {
  const indexes: number[] = [];
  for (let rest = bits; rest !== 0; rest &= rest - 1) indexes.push(lowest(rest));
  return indexes;
}

const SUBSETS = Array.from({ length: 512 * 10 }, (): number[] | undefined => undefined);

/** The subsets of a nine-bit set that have `count` members, lowest first. */
export function subsetsOf(set: number, count: number): readonly number[] {
  return (SUBSETS[set * 10 + count] ??= listSubsets(set, count));
}

function listSubsets(set: number, count: number): number[] {
  const subsets: number[] = [];
  for (let subset = set & -set; subset !== 0; subset = (subset - set) & set)
    if (SIZES[subset] === count) subsets.push(subset);
  return subsets;
}
