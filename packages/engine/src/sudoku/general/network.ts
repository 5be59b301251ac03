import type { Cell, DigitSet } from '@deduce/core/sudoku';
import { lowestBit } from '../../bits.ts';
import { Agenda } from './agenda.ts';
import { isSingle } from './digit-sets.ts';
import type { PeerTable } from './peer-table.ts';

/** Removes candidates that one condition rules out. It allocates nothing. */
export interface Pruner {
  /** It runs again whenever something else changes one of these, or it fixes one itself. */
  readonly cells: Uint8Array;
  /** Returns false if the condition cannot be met, and must do so at the latest when its cells are all fixed. */
  prune(network: Network, index: number): boolean;
}

/** Cells that must hold a partner of some cell's digit. `partners[d - 1]` is the set of those of the digit `d`. */
export interface Tie {
  readonly partners: readonly DigitSet[];
  readonly cells: Cell[];
}

/** What a change in each cell sets off. */
export interface Wiring {
  readonly size: number;
  readonly peers: PeerTable;
  readonly ties: readonly (readonly Tie[])[];
  /** The houses, the other conditions, the derived combinations, and the other derived sums. */
  readonly pruners: readonly Pruner[];
  readonly houseCount: number;
  readonly firstDerived: number;
  /** The pruners before this one have two notes each. */
  readonly notedCount: number;
}

/** The candidates of every cell, and the spreading of a change through them. A fixed cell has one candidate. */
export class Network {
  readonly wiring: Wiring;
  /**
   * All that a search copies at a guess: the candidates of each cell; then for each digit the set of cells where it
   * is one, which are its places; then the pruners' notes, which `required.ts` explains.
   */
  readonly state: Int32Array;
  readonly agenda: Agenda;
  /** The pruner that failed last, or -1 if it was the two cells of `clash`; and the digits that it had no place for. */
  failed = -1;
  readonly clash = new Uint8Array(2);
  homeless: DigitSet = 0;
  private readonly cellCount: number;
  private readonly firstNote: number;
  private readonly peers: Int32Array;
  private readonly cellWords: number;
  private readonly ties: Wiring['ties'];
  /** The cells whose change is yet to be passed on to their peers and ties. */
  private readonly changed: Uint8Array;
  private readonly isChanged: Uint8Array;
  private changedCount = 0;
  private hasRemoved = false;

  constructor(wiring: Wiring) {
    const { size, peers, ties, pruners, firstDerived, notedCount } = (this.wiring = wiring);
    this.cellCount = size * size;
    this.firstNote = this.cellCount + size * peers.words;
    this.peers = peers.sets;
    this.cellWords = peers.words;
    this.ties = ties;
    this.agenda = new Agenda(this.cellCount, pruners, firstDerived);
    this.state = new Int32Array(this.firstNote + 2 * notedCount);
    this.changed = new Uint8Array(this.cellCount);
    this.isChanged = new Uint8Array(this.cellCount);
  }

  /** Where in `state` the places of a digit start. The digit is given as a set. */
  placesOf(digit: DigitSet): number {
    return this.cellCount + (31 - Math.clz32(digit)) * this.cellWords;
  }

  /** Where in `state` the notes of a pruner start. */
  notesOf(index: number): number {
    return this.firstNote + 2 * index;
  }

  /** Starts from these candidates, with everything yet to be checked. Returns false if they cannot be completed. */
  load(start: Uint16Array): boolean {
    const { state, cellCount, cellWords, peers } = this;
    state.fill(0);
    // The places first hold the cells that see a given, so that what the givens rule out is never entered.
    for (let cell = 0; cell < cellCount; cell++) {
      if (start[cell] === 0) return false;
      if (!isSingle(start[cell])) continue;
      const places = this.placesOf(start[cell]);
      for (let word = 0; word < cellWords; word++) state[places + word] |= peers[cell * cellWords + word];
    }
    for (let digit = 0, places = cellCount; digit < this.wiring.size; digit++) {
      for (let first = 0; first < cellCount; first += 32, places++) {
        let kept = 0;
        for (let bits = ~state[places] & (-1 >>> Math.max(0, first + 32 - cellCount)); bits !== 0; bits &= bits - 1) {
          const cell = first + lowestBit(bits);
          state[cell] |= start[cell] & (1 << digit);
          kept |= ((start[cell] >> digit) & 1) << cell;
        }
        state[places] = kept;
      }
    }
    this.agenda.reset();
    for (let cell = 0; cell < cellCount; cell++) {
      if (state[cell] === 0) return this.giveUp();
      if ((isSingle(state[cell]) && !isSingle(start[cell])) || this.ties[cell].length > 0) this.queue(cell);
    }
    return this.settle();
  }

  isSolved(): boolean {
    for (let cell = 0; cell < this.cellCount; cell++) if (!isSingle(this.state[cell])) return false;
    return true;
  }

  /** Keeps only some candidates of a cell. Returns false if none is left. */
  narrow(cell: Cell, keep: DigitSet): boolean {
    const gone = this.state[cell] & ~keep;
    return gone === 0 || this.remove(cell, gone);
  }

  /** Passes changes on until nothing more follows. Returns false on a contradiction. */
  settle(): boolean {
    const { agenda } = this;
    const { pruners } = this.wiring;
    this.homeless = 0;
    for (let index = -1; ;) {
      while (this.changedCount > 0) if (!this.passOn(this.changed[--this.changedCount])) return this.giveUp();
      index = this.failed = agenda.after(index);
      if (index < 0) return true;
      this.hasRemoved = false;
      const isSound = pruners[index].prune(this, index);
      agenda.done(index, this.hasRemoved, isSound);
      if (!isSound) return this.giveUp();
    }
  }

  private remove(cell: Cell, gone: DigitSet): boolean {
    const { state } = this;
    const left = state[cell] ^ gone;
    if (left === 0) return false;
    state[cell] = left;
    for (; gone !== 0; gone &= gone - 1) state[this.placesOf(gone & -gone) + (cell >> 5)] ^= 1 << cell;
    if (isSingle(left) || this.ties[cell].length > 0) this.queue(cell);
    else this.agenda.addWatchersOf(cell);
    return (this.hasRemoved = true);
  }

  private queue(cell: Cell): void {
    if (this.isChanged[cell] === 1) return;
    this.isChanged[cell] = 1;
    this.changed[this.changedCount++] = cell;
  }

  private passOn(cell: Cell): boolean {
    const { state, peers, cellWords } = this;
    const digits = state[cell];
    this.isChanged[cell] = 0;
    this.agenda.addWatchersOf(cell);
    if (isSingle(digits)) {
      const places = this.placesOf(digits);
      for (let word = 0; word < cellWords; word++) {
        for (let bits = state[places + word] & peers[cell * cellWords + word]; bits !== 0; bits &= bits - 1) {
          const peer = word * 32 + lowestBit(bits);
          if (!this.remove(peer, digits)) return this.blame(cell, peer);
        }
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
    this.failed = -1;
    this.clash[0] = one;
    this.clash[1] = other;
    return false;
  }

  private giveUp(): false {
    while (this.changedCount > 0) this.isChanged[this.changed[--this.changedCount]] = 0;
    this.agenda.clear();
    return false;
  }
}
