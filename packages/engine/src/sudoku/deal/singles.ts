import { BLANK, type Cell, type Digit, digitBit, type DigitSet, type Geometry, type Grid } from '@deduce/core/sudoku';
import { lowestBit } from '../../bits.ts';

/** How far a filled cell's digit is shifted in its word, which leaves it no candidates. */
const FILLED = 16;

/**
 * A grid that fills in the naked and hidden singles of its houses, and knows only which cells must differ. Seeds rely on exactly
 * this strength, which is why it is not the solver's.
 */
export class Singles {
  readonly geometry: Geometry;
  /** For each cell its candidates, or else its digit as a set shifted by `FILLED`. */
  readonly state: Int32Array;
  /** The cells of each house, one house after another. */
  readonly houseCells: Uint8Array;
  /** What failed last: a cell, or, counting on from the cells, a digit of a house. */
  culprit = 0;
  /** For each cell, its peers as a set of `words` words. */
  private readonly peers: Int32Array;
  private readonly words: number;
  /** The same as a list for each cell, which starts at `peerStarts[cell]`. */
  private readonly peerList: Uint8Array;
  private readonly peerStarts: Uint16Array;
  /** A stack of the cells that are down to one candidate. */
  private readonly naked: Uint8Array;
  private nakedCount = 0;
  /** Copies of `state`, by depth. They are used again, as making one costs more than a dozen singles. */
  private readonly saved: Int32Array[] = [];
  private isBroken = false;

  constructor(geometry: Geometry) {
    const { cells, houses, size } = (this.geometry = geometry);
    this.state = new Int32Array(cells.length);
    this.houseCells = new Uint8Array(houses.length * size);
    const words = (this.words = Math.ceil(cells.length / 32));
    this.peers = new Int32Array(cells.length * words);
    houses.forEach((house, index) => this.houseCells.set(house, index * size));
    for (const { type, cells: group } of geometry.conditions) {
      if (type !== 'distinct') continue;
      for (const cell of group)
        for (const peer of group) this.peers[cell * words + (peer >> 5)] |= Number(peer !== cell) << peer;
    }
    this.naked = new Uint8Array(2 * cells.length + 1);
    this.peerStarts = new Uint16Array(cells.length + 1);
    const list: Cell[] = [];
    for (const cell of cells) {
      for (let word = 0; word < words; word++)
        for (let rest = this.peers[cell * words + word]; rest !== 0; rest &= rest - 1)
          list.push(word * 32 + lowestBit(rest));
      this.peerStarts[cell + 1] = list.length;
    }
    this.peerList = new Uint8Array(list);
  }

  /** Keeps the settled grid as that of a depth, for `restore`. */
  save(depth: number): void {
    (this.saved[depth] ??= new Int32Array(this.state.length)).set(this.state);
  }

  restore(depth: number): void {
    this.state.set(this.saved[depth]);
  }

  clear(): void {
    this.state.fill(this.geometry.allDigits);
  }

  /** Starts again from some digits that do not clash. What follows waits for `settle`. */
  load(grid: Grid): void {
    this.clear();
    grid.forEach((digit, cell) => digit !== BLANK && this.give(cell, digit));
  }

  /** A cell's candidates; none once it is filled. */
  candidatesOf(cell: Cell): DigitSet {
    return this.state[cell] & this.geometry.allDigits;
  }

  /** Whether any of some cells is not filled. */
  hasOpen(cells: readonly Cell[]): boolean {
    for (let at = 0; at < cells.length; at++) if (this.candidatesOf(cells[at]) !== 0) return true;
    return false;
  }

  grid(): Grid {
    const { state } = this;
    const grid = new Uint8Array(state.length);
    for (let cell = 0; cell < state.length; cell++) grid[cell] = 32 - Math.clz32(state[cell] >>> FILLED);
    return grid;
  }

  /** Fills a cell with one of its candidates, unless it is filled. What follows waits for `settle`. */
  give(cell: Cell, digit: Digit): void {
    if (this.candidatesOf(cell) !== 0) this.fill(cell, digitBit(digit));
  }

  /** Takes a digit from a cell's candidates. What follows waits for `settle`. */
  strike(cell: Cell, digit: DigitSet): void {
    const left = (this.state[cell] &= ~digit);
    if (left === 0) this.fail(cell);
    else if ((left & (left - 1)) === 0) this.naked[this.nakedCount++] = cell;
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

  /**
   * Fills singles for as long as there are any, or only until the cells of a `goal` are filled. Returns false if a cell
   * has no digit left, or a digit no place.
   */
  settle(goal?: readonly Cell[]): boolean {
    const { houseCells, naked, state } = this;
    const { size, allDigits } = this.geometry;
    for (let start = 0, unseen = houseCells.length; !this.isBroken && unseen > 0;) {
      if (this.nakedCount > 0) {
        const cell = naked[--this.nakedCount];
        if ((state[cell] & allDigits) !== 0) this.fill(cell, state[cell]);
      } else {
        const house = start;
        start = start + size === houseCells.length ? 0 : start + size;
        unseen -= size;
        if (!this.fillHidden(house, size, allDigits)) continue;
      }
      unseen = goal !== undefined && !this.hasOpen(goal) ? 0 : houseCells.length;
    }
    const isSound = !this.isBroken;
    this.nakedCount = 0;
    this.isBroken = false;
    return isSound;
  }

  private fail(culprit: number): void {
    this.culprit = culprit;
    this.isBroken = true;
  }

  /** This is `strike` for each peer, with no branch on what the peer holds, which a processor would often guess wrongly. */
  private fill(cell: Cell, digit: DigitSet): void {
    const { state, peerList, naked } = this;
    let count = this.nakedCount;
    state[cell] = digit << FILLED;
    for (let at = this.peerStarts[cell], end = this.peerStarts[cell + 1]; at < end; at++) {
      const peer = peerList[at];
      const struck = state[peer] & digit;
      const left = (state[peer] ^= struck);
      naked[count] = peer;
      // The sign of the first term says that a digit went, and of the second that at most one is left.
      count += (-struck & ((left & (left - 1)) - 1)) >>> 31;
      if (left === 0 && struck !== 0) this.fail(peer);
    }
    this.nakedCount = count;
  }

  /** Fills a hidden single of a house, and says whether there was one. */
  private fillHidden(start: number, size: number, allDigits: DigitSet): boolean {
    const { state, houseCells } = this;
    let once = 0;
    let twice = 0;
    for (let at = start; at < start + size; at++) {
      const word = state[houseCells[at]];
      twice |= once & word;
      once |= word;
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
