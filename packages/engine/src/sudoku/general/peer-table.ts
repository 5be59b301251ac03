import type { Cell } from '@deduce/core/sudoku';

/** Which cells may not hold the same digit. A set of cells is some words, with the bit `1 << cell` of word `cell >> 5`. */
export class PeerTable {
  /** A set of cells takes this many words. */
  readonly words: number;
  /** For each cell, the set of its peers. */
  readonly sets: Int32Array;

  /** The cells of each group are peers of each other. */
  constructor(cellCount: number, groups: readonly (readonly Cell[])[]) {
    const words = (this.words = (cellCount + 31) >> 5);
    const sets = (this.sets = new Int32Array(cellCount * words));
    for (const group of groups) {
      for (let word = 0; word < words; word++) {
        let bits = 0;
        for (const cell of group) if (cell >> 5 === word) bits |= 1 << cell;
        if (bits !== 0) for (const cell of group) sets[cell * words + word] |= bits;
      }
    }
    for (let cell = 0; cell < cellCount; cell++) sets[cell * words + (cell >> 5)] &= ~(1 << cell);
  }

  sees(one: Cell, other: Cell): boolean {
    return (this.sets[one * this.words + (other >> 5)] & (1 << other)) !== 0;
  }

  /** Parts some cells into few groups, each of cells that all see each other. */
  cliquesOf(cells: readonly Cell[]): Cell[][] {
    const cliques: Cell[][] = [];
    for (let rest = cells; rest.length > 0;) {
      let largest: Cell[] = [];
      for (let first = 0; first + largest.length < rest.length; first++) {
        const clique = [rest[first]];
        for (let at = first + 1; at < rest.length; at++) if (this.seesAll(rest[at], clique)) clique.push(rest[at]);
        if (clique.length > largest.length) largest = clique;
      }
      cliques.push(largest);
      rest = rest.filter((cell) => !largest.includes(cell));
    }
    return cliques;
  }

  private seesAll(cell: Cell, others: readonly Cell[]): boolean {
    for (const other of others) if (!this.sees(cell, other)) return false;
    return true;
  }
}
