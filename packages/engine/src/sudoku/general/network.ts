import type { Cell, DigitSet } from '@deduce/core/sudoku';
import { lowestBit } from '../../bits.ts';
import { isSingle } from './digit-sets.ts';

/** Removes candidates that one condition rules out. It allocates nothing. */
export interface Pruner {
  /** It runs again whenever one of these changes. */
  readonly cells: readonly Cell[];
  /** Returns false if the condition cannot be met, and must do so at the latest when its cells are all fixed. */
  prune(network: Network): boolean;
}

/** Cells that must hold a partner of some cell's digit. `partners[d - 1]` is the set of those of the digit `d`. */
export interface Tie {
  readonly partners: readonly DigitSet[];
  readonly cells: Cell[];
}

/** What a change in each cell sets off. */
export interface Wiring {
  readonly peers: readonly (readonly Cell[])[];
  readonly ties: readonly (readonly Tie[])[];
  /** The cheapest first. */
  readonly pruners: readonly Pruner[];
}

/** The candidates of every cell, and the spreading of a change through them. A fixed cell has one candidate. */
export class Network {
  readonly candidates: Uint16Array;
  readonly allDigits: DigitSet;
  /** The cells of the condition that failed last. */
  culprits: readonly Cell[] = [];
  private readonly peers: Wiring['peers'];
  private readonly ties: Wiring['ties'];
  private readonly pruners: Wiring['pruners'];
  /** A set of pruners takes this many words. */
  private readonly words: number;
  /** For each cell, the set of pruners that watch it. */
  private readonly watchers: Int32Array;
  /** The set of pruners that must run. */
  private readonly due: Int32Array;
  /** The cells whose change is yet to be passed on. */
  private readonly changed: Uint8Array;
  private readonly isChanged: Uint8Array;
  private changedCount = 0;
  private readonly pair = [0, 0];

  constructor({ peers, ties, pruners }: Wiring) {
    const cellCount = peers.length;
    this.peers = peers;
    this.allDigits = (1 << Math.sqrt(cellCount)) - 1;
    this.ties = ties;
    this.pruners = pruners;
    this.words = (pruners.length + 31) >> 5;
    this.candidates = new Uint16Array(cellCount);
    this.changed = new Uint8Array(cellCount);
    this.isChanged = new Uint8Array(cellCount);
    this.due = new Int32Array(this.words);
    this.watchers = new Int32Array(cellCount * this.words);
    for (let index = 0; index < pruners.length; index++) {
      for (const cell of pruners[index].cells) this.watchers[cell * this.words + (index >> 5)] |= 1 << index;
    }
  }

  /** Starts from these candidates, with everything yet to be checked. Returns false if they cannot be completed. */
  load(candidates: ArrayLike<DigitSet>): boolean {
    this.candidates.set(candidates);
    if (this.candidates.includes(0)) return false;
    for (let cell = 0; cell < candidates.length; cell++) this.touch(cell);
    for (let index = 0; index < this.pruners.length; index++) this.due[index >> 5] |= 1 << index;
    return this.settle();
  }

  /** Keeps only some candidates of a cell. Returns false if none is left. */
  narrow(cell: Cell, keep: DigitSet): boolean {
    const before = this.candidates[cell];
    const after = before & keep;
    if (after === before) return true;
    if (after === 0) return false;
    this.candidates[cell] = after;
    this.touch(cell);
    return true;
  }

  /** Passes changes on until nothing more follows. Returns false on a contradiction. */
  settle(): boolean {
    const { due, words, pruners } = this;
    let index = -1;
    for (;;) {
      while (this.changedCount > 0) if (!this.passOn(this.changed[--this.changedCount])) return this.giveUp();
      // The pruners take turns, so that each sees as many changes as it can at one go.
      let word = ++index >> 5;
      let bits = word < words ? due[word] & (-1 << index) : 0;
      while (bits === 0 && ++word < words) bits = due[word];
      if (bits === 0) {
        if (index === 0) return true;
        index = -1;
        continue;
      }
      index = word * 32 + lowestBit(bits);
      due[word] ^= 1 << index;
      if (!pruners[index].prune(this)) {
        this.culprits = pruners[index].cells;
        return this.giveUp();
      }
    }
  }

  private touch(cell: Cell): void {
    if (this.isChanged[cell] === 1) return;
    this.isChanged[cell] = 1;
    this.changed[this.changedCount++] = cell;
  }

  private passOn(cell: Cell): boolean {
    const { candidates, due, watchers, words } = this;
    const digits = candidates[cell];
    this.isChanged[cell] = 0;
    for (let word = 0; word < words; word++) due[word] |= watchers[cell * words + word];
    if (isSingle(digits)) {
      const peers = this.peers[cell];
      for (let at = 0; at < peers.length; at++) {
        if ((candidates[peers[at]] & digits) !== 0 && !this.narrow(peers[at], ~digits))
          return this.blame(cell, peers[at]);
      }
    }
    const ties = this.ties[cell];
    for (let tie = 0; tie < ties.length; tie++) {
      const { partners, cells } = ties[tie];
      let allowed = 0;
      for (let rest = digits; rest !== 0; rest &= rest - 1) allowed |= partners[lowestBit(rest)];
      for (let at = 0; at < cells.length; at++)
        if (!this.narrow(cells[at], allowed)) return this.blame(cell, cells[at]);
    }
    return true;
  }

  private blame(one: Cell, other: Cell): false {
    this.pair[0] = one;
    this.pair[1] = other;
    this.culprits = this.pair;
    return false;
  }

  private giveUp(): false {
    while (this.changedCount > 0) this.isChanged[this.changed[--this.changedCount]] = 0;
    for (let word = 0; word < this.words; word++) this.due[word] = 0;
    return false;
  }
}
