// Which vertices a chain can lead to at all. Most searches would find nothing, and this spares them.
import type { Network, Vertex } from './network.ts';

export class Reachability {
  private readonly words: number;
  /** For each vertex, as a row of bits, the vertices that chains make true if it is false. */
  private readonly ifFalse: Int32Array;
  private readonly row: Int32Array;

  constructor({ vertices }: Network) {
    this.words = Math.ceil(vertices.length / 32);
    this.ifFalse = new Int32Array(vertices.length * this.words);
    this.row = new Int32Array(this.words);
    for (let isGrowing = true; isGrowing;) {
      isGrowing = false;
      for (const vertex of vertices) if (this.spread(vertex)) isGrowing = true;
    }
  }

  /** Whether any chain from a false one of `starts` makes one of `ends` true. */
  joins(starts: readonly Vertex[], ends: readonly Vertex[]): boolean {
    const { row } = this;
    this.gather(starts);
    return ends.some(({ index }) => (row[index >> 5] & (1 << index)) !== 0);
  }

  private gather(starts: readonly Vertex[]): void {
    const { words, ifFalse, row } = this;
    for (let word = 0; word < words; word++) row[word] = 0;
    for (const { index } of starts) for (let word = 0; word < words; word++) row[word] |= ifFalse[index * words + word];
  }

  /** Adds a vertex, and what follows from it, to the rows of those that make it true. Returns whether any grew. */
  private spread({ index, weak, strongFrom }: Vertex): boolean {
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
