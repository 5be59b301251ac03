import type { Cell } from '@deduce/core/sudoku';

/** Which cells may not hold the same digit. */
export class PeerTable {
  /** The peers of each cell. */
  readonly lists: Cell[][] = [];
  private readonly matrix: Uint8Array;

  constructor(cellCount: number) {
    this.matrix = new Uint8Array(cellCount * cellCount);
    for (let cell = 0; cell < cellCount; cell++) this.lists.push([]);
  }

  /** Makes some cells peers of each other. */
  join(cells: readonly Cell[]): void {
    const { lists, matrix } = this;
    for (let one = 0; one < cells.length; one++) {
      const row = cells[one] * lists.length;
      for (let other = 0; other < cells.length; other++) {
        if (one === other || matrix[row + cells[other]] === 1) continue;
        matrix[row + cells[other]] = 1;
        lists[cells[one]].push(cells[other]);
      }
    }
  }

  sees(one: Cell, other: Cell): boolean {
    return this.matrix[one * this.lists.length + other] === 1;
  }

  /** Parts some cells into few groups, each of cells that all see each other. */
  cliquesOf(cells: readonly Cell[]): Cell[][] {
    const cliques: Cell[][] = [];
    for (let rest = cells; rest.length > 0;) {
      let largest: Cell[] = [];
      for (const first of rest) {
        const clique = [first];
        for (const cell of rest) if (clique.every((each) => this.sees(each, cell))) clique.push(cell);
        if (clique.length > largest.length) largest = clique;
        if (largest.length === rest.length) break;
      }
      cliques.push(largest);
      rest = rest.filter((cell) => !largest.includes(cell));
    }
    return cliques;
  }
}
