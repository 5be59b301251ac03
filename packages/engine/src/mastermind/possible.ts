import type { Random } from '@deduce/core';
import { type Clue, codeCount, type Size } from '@deduce/core/mastermind';
import { type Codes, createCodes } from './codes.ts';
import { groupHalves, type Halves, halvesOf } from './halves.ts';

/** The most ways to fill half of a code that the scan will list. Eight digits of ten need 10,000. */
const MAX_HALVES = 2 ** 15;
const [UNTESTED, FITS, MISFITS] = [0, 1, 2];

/** Why codes of a size cannot be scanned, if they cannot. */
export function whyNoScan(size: Size): string | undefined {
  if (codeCount({ ...size, digits: Math.ceil(size.digits / 2) }) <= MAX_HALVES) return undefined;
  return `${size.digits} digits of ${size.symbols} symbols make ${codeCount(size).toLocaleString('en')} codes, too many to scan`;
}

/**
 * The codes that fit some clues, without a list of them. A code is a left half and a right half. Their digits in place
 * add up, and the rest of the feedback depends only on which digits each half has, so whole groups are matched at once.
 */
export class Possible {
  count = 0;
  /** For each position, the digits that some possible code has there, as bits. */
  readonly positions: number[];
  private readonly size: Size;
  private readonly left: Halves;
  private readonly right: Halves;
  /** For each clue: how often its guess has each digit, then how many digits matched. */
  private readonly tallies: number[][];
  private readonly verdicts: Uint8Array;
  /** For each left half, the right halves that complete its digits in place, and how many of those fit altogether. */
  private readonly partners: (number[] | undefined)[] = [];
  private readonly counts: Uint32Array;

  constructor(size: Size, clues: readonly Clue[]) {
    this.size = size;
    this.left = halvesOf(Math.floor(size.digits / 2), size);
    this.right = halvesOf(Math.ceil(size.digits / 2), size);
    this.positions = new Array<number>(size.digits).fill(0);
    this.counts = new Uint32Array(this.left.count);
    this.verdicts = new Uint8Array((this.left.multisets.length * this.right.multisets.length) / 100);
    this.tallies = clues.map(({ guess, feedback }) => [
      ...Array.from({ length: 10 }, (_, digit) => guess.filter((each) => each === digit).length),
      feedback.inPlace + feedback.outOfPlace,
    ]);
    const rights = groupHalves(this.right, clues, 'right');
    for (const [key, lefts] of groupHalves(this.left, clues, 'left')) this.join(lefts, rights.get(key) ?? []);
  }

  /** The first `limit` possible codes. */
  first(limit: number): Codes {
    return this.pick(Math.min(limit, this.count), (index) => index);
  }

  /** `limit` possible codes, spread evenly over them all; all of them if there are no more. */
  sample(limit: number, random: Random): Codes {
    if (this.count <= limit) return this.first(limit);
    const startOf = (index: number): number => Math.floor((index * this.count) / limit);
    return this.pick(limit, (index) => startOf(index) + random.below(startOf(index + 1) - startOf(index)));
  }

  /** Where the verdicts on one set of left digits start. */
  private rowOf(leftSet: number): number {
    return leftSet * (this.right.multisets.length / 10);
  }

  private fits(leftSet: number, rightSet: number): boolean {
    const at = this.rowOf(leftSet) + rightSet;
    if (this.verdicts[at] === UNTESTED) this.verdicts[at] = this.test(leftSet * 10, rightSet * 10) ? FITS : MISFITS;
    return this.verdicts[at] === FITS;
  }

  private test(leftAt: number, rightAt: number): boolean {
    const [left, right] = [this.left.multisets, this.right.multisets];
    for (let digit = 0; digit < 10 && !this.size.repeats; digit++)
      if (left[leftAt + digit] + right[rightAt + digit] > 1) return false;
    for (const tally of this.tallies) {
      let matches = 0;
      for (let digit = 0; digit < 10; digit++)
        matches += Math.min(tally[digit], left[leftAt + digit] + right[rightAt + digit]);
      if (matches !== tally[10]) return false;
    }
    return true;
  }

  private join(lefts: number[], rights: number[]): void {
    const { left, right } = this;
    const sizes = new Map<number, number>();
    for (const half of rights) sizes.set(right.multisetOf[half], (sizes.get(right.multisetOf[half]) ?? 0) + 1);
    const [rightSets, rightSizes] = [[...sizes.keys()], [...sizes.values()]];
    const isUsed = new Uint8Array(right.multisets.length / 10);
    const completions = new Map<number, number>();
    for (const half of lefts) {
      const leftSet = left.multisetOf[half];
      let count = completions.get(leftSet);
      if (count === undefined) {
        count = 0;
        for (let index = 0; index < rightSets.length; index++) {
          if (!this.fits(leftSet, rightSets[index])) continue;
          count += rightSizes[index];
          isUsed[rightSets[index]] = 1;
        }
        completions.set(leftSet, count);
      }
      this.count += this.counts[half] = count;
      this.partners[half] = rights;
      if (count > 0) this.show(left, half, 0);
    }
    for (const half of rights) if (isUsed[right.multisetOf[half]] === 1) this.show(right, half, left.width);
  }

  private show({ width, bytes }: Halves, half: number, first: number): void {
    for (let at = 0; at < width; at++) this.positions[first + at] |= 1 << bytes[half * width + at];
  }

  /** The codes at some ranks, which must rise. */
  private pick(length: number, rankOf: (index: number) => number): Codes {
    const { left, right, verdicts } = this;
    const codes = createCodes(length, this.size.digits);
    let index = 0;
    let wanted = rankOf(0);
    for (let half = 0, before = 0; half < left.count && index < length; before += this.counts[half++]) {
      const partners = this.partners[half] ?? [];
      const row = this.rowOf(left.multisetOf[half]);
      for (let next = 0, rank = before; index < length && wanted < before + this.counts[half]; next++) {
        const partner = partners[next];
        // `join` has tested every partner.
        if (verdicts[row + right.multisetOf[partner]] !== FITS || rank++ < wanted) continue;
        let at = index * codes.digits;
        for (let from = 0; from < left.width; from++) codes.bytes[at++] = left.bytes[half * left.width + from];
        for (let from = 0; from < right.width; from++) codes.bytes[at++] = right.bytes[partner * right.width + from];
        wanted = rankOf(++index);
      }
    }
    return codes;
  }
}
