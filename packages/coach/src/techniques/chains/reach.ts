// Which junctions a chain can lead to at all. Most searches would find nothing, and this spares them.
import type { Junction, Network } from './network.ts';

export class Reach {
  private readonly words: number;
  /** For each junction, as a row of bits, the junctions that chains make true if it is false. */
  private readonly ifFalse: Int32Array;
  private readonly row: Int32Array;

  constructor({ junctions }: Network) {
    this.words = Math.ceil(junctions.length / 32);
    this.ifFalse = new Int32Array(junctions.length * this.words);
    this.row = new Int32Array(this.words);
    for (let isGrowing = true; isGrowing;) {
      isGrowing = false;
      for (const junction of junctions) if (this.spread(junction)) isGrowing = true;
    }
  }

  /** Whether any chain from a false one of `starts` makes one of `ends` true. */
  joins(starts: readonly Junction[], ends: readonly Junction[]): boolean {
    const { row } = this;
    this.gather(starts);
    return ends.some(({ index }) => (row[index >> 5] & (1 << index)) !== 0);
  }

  private gather(starts: readonly Junction[]): void {
    const { words, ifFalse, row } = this;
    for (let word = 0; word < words; word++) row[word] = 0;
    for (const { index } of starts) for (let word = 0; word < words; word++) row[word] |= ifFalse[index * words + word];
  }

  /** Adds a junction, and what follows from it, to the rows of those that make it true. Returns whether any grew. */
  private spread({ index, weak, strongFrom }: Junction): boolean {
    const { words, ifFalse, row } = this;
    let grown = 0;
    this.gather(weak);
    row[index >> 5] |= 1 << index;
    for (const from of strongFrom) {
      for (let word = 0; word < words; word++) {
        grown |= row[word] & ~ifFalse[from.index * words + word];
        ifFalse[from.index * words + word] |= row[word];
      }
    }
    return grown !== 0;
  }
}
