import { BLANK, type Cell, type Digit, digitBit, type DigitSet, type Geometry, type Grid } from '@deduce/core/sudoku';
import { lowestBit } from '../../bits.ts';

/** How far a filled cell's digit is shifted in its word, which leaves it no candidates. */
const FILLED = 16;

/**
 * A grid that fills in the naked and hidden singles of its houses, and knows no other rule. Seeds rely on exactly
 * this strength, which is why it is not the solver's.
 */
export class Singles {
  readonly geometry: Geometry;
  /** For each cell its candidates, or else its digit as a set shifted by `FILLED`. A copy can be put back. */
  readonly state: Int32Array;
  /** The cells of each house, one house after another. */
  readonly houseCells: Uint8Array;
  /** What failed last: a cell, or, counting on from the cells, a digit of a house. */
  culprit = 0;
  /** For each cell, its peers as a set of `words` words. */
  private readonly peers: Int32Array;
  private readonly words: number;
  /** Cells that are down to one candidate. */
  private readonly naked: Cell[] = [];
  private isBroken = false;

  constructor(geometry: Geometry) {
    const { cells, houses, size } = (this.geometry = geometry);
    this.state = new Int32Array(cells.length);
    this.houseCells = new Uint8Array(houses.length * size);
    const words = (this.words = Math.ceil(cells.length / 32));
    this.peers = new Int32Array(cells.length * words);
    houses.forEach((house, index) => {
      this.houseCells.set(house, index * size);
      for (const cell of house)
        for (const peer of house) this.peers[cell * words + (peer >> 5)] |= Number(peer !== cell) << peer;
    });
  }

  clear(): void {
    this.state.fill(this.geometry.allDigits);
  }

  /** A cell's candidates; none once it is filled. */
  candidatesOf(cell: Cell): DigitSet {
    return this.state[cell] & this.geometry.allDigits;
  }

  grid(): Grid {
    return new Uint8Array(this.state.map((word) => (word >>> FILLED === 0 ? BLANK : lowestBit(word >>> FILLED) + 1)));
  }

  /** Fills a cell with one of its candidates, unless it is filled. What follows waits for `settle`. */
  give(cell: Cell, digit: Digit): void {
    if (this.candidatesOf(cell) !== 0) this.fill(cell, digitBit(digit));
  }

  /** Takes a digit from a cell's candidates. What follows waits for `settle`. */
  strike(cell: Cell, digit: DigitSet): void {
    const left = (this.state[cell] &= ~digit);
    if (left === 0) this.fail(cell);
    else if ((left & (left - 1)) === 0) this.naked.push(cell);
  }

  /** Strikes a digit from the cells that see all of some cells, and says whether any had it. */
  strikeSeers(cells: readonly Cell[], digit: DigitSet): boolean {
    const { state, peers, words } = this;
    let hasStruck = false;
    for (let word = 0; word < words; word++) {
      let seers = peers[cells[0] * words + word];
      for (let at = 1; at < cells.length; at++) seers &= peers[cells[at] * words + word];
      for (; seers !== 0; seers &= seers - 1) {
        const seer = word * 32 + lowestBit(seers);
        if ((state[seer] & digit) === 0) continue;
        this.strike(seer, digit);
        hasStruck = true;
      }
    }
    return hasStruck;
  }

  /** Fills singles for as long as there are any. Returns false if a cell has no digit left, or a digit no place. */
  settle(): boolean {
    const { houseCells, naked } = this;
    const { size } = this.geometry;
    for (let start = 0, unseen = houseCells.length; !this.isBroken;) {
      if (naked.length > 0) {
        const cell = naked.pop()!;
        if (this.candidatesOf(cell) !== 0) this.fill(cell, this.state[cell]);
        unseen = houseCells.length;
      } else if (unseen === 0) {
        return true;
      } else {
        unseen = this.fillHidden(start) ? houseCells.length : unseen - size;
        start = start + size === houseCells.length ? 0 : start + size;
      }
    }
    naked.length = 0;
    this.isBroken = false;
    return false;
  }

  private fail(culprit: number): void {
    this.culprit = culprit;
    this.isBroken = true;
  }

  private fill(cell: Cell, digit: DigitSet): void {
    this.state[cell] = digit << FILLED;
    this.strikeSeers([cell], digit);
  }

  /** Fills a hidden single of a house, and says whether there was one. */
  private fillHidden(start: number): boolean {
    const { state, houseCells } = this;
    const { size, allDigits } = this.geometry;
    let once = 0;
    let twice = 0;
    for (let at = start; at < start + size; at++) {
      twice |= once & state[houseCells[at]];
      once |= state[houseCells[at]];
    }
    const homeless = allDigits & ~(once | (once >>> FILLED));
    if (homeless !== 0) this.fail(state.length + start + lowestBit(homeless));
    const hidden = once & ~twice & allDigits;
    if (hidden === 0) return false;
    let at = start;
    while ((state[houseCells[at]] & hidden & -hidden) === 0) at++;
    this.fill(houseCells[at], hidden & -hidden);
    return true;
  }
}
