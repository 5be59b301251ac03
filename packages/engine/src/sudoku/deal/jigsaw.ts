// Jigsaw regions: the boxes trade cells across their borders.
import type { Random } from '@deduce/core';
import { boxRegions, type Cell } from '@deduce/core/sudoku';
import { neighboursOf } from './neighbours.ts';

/** For each cell of the grid, how many trades are tried. */
const TRIES_A_CELL = 3;
/** How many more of its cells' sides a region may have on its border than a box has. More would make it a snake. */
const SLACK = 6;

/** Smaller grids have too few layouts that look the same upside down. */
const SMALLEST_SYMMETRIC = 8;

class Layout {
  readonly regions: number[];
  private readonly size: number;
  private readonly neighbours: readonly (readonly Cell[])[];
  private readonly boxBorder: number;

  constructor(size: number) {
    this.size = size;
    this.regions = boxRegions(size);
    this.neighbours = neighboursOf(size);
    this.boxBorder = this.borderOf(0);
  }

  /** Whether some region is a rectangle. A 4x4 has too few layouts to do without its squares. */
  hasRectangle(): boolean {
    const { size, regions } = this;
    const spans = Array.from({ length: size }, () => ({ rows: new Set(), columns: new Set() }));
    regions.forEach((region, cell) => {
      spans[region].rows.add(Math.floor(cell / size));
      spans[region].columns.add(cell % size);
    });
    return spans.some(({ rows, columns }) => rows.size * columns.size === size && (size > 4 || rows.size !== 2));
  }

  /** Tries to give a cell to the region beside it, in return for one of that region's. */
  trade(random: Random): void {
    const { regions, neighbours } = this;
    const last = regions.length - 1;
    const given = random.below(regions.length);
    const own = regions[given];
    const other = regions[neighbours[given][random.below(neighbours[given].length)]];
    if (own === other) return;
    const offers: Cell[] = [];
    for (let cell = 0; cell <= last; cell++) {
      if (regions[cell] !== other) continue;
      for (const near of neighbours[cell]) if (near !== given && regions[near] === own) offers.push(cell);
    }
    if (offers.length === 0) return;
    const taken = offers[random.below(offers.length)];
    if (given === last - given || taken === last - taken) return;
    this.swap(given, taken);
    if (!this.isShapely(given) || !this.isShapely(taken)) this.swap(given, taken);
  }

  /** Swaps the regions of two cells, and of the two that a half turn takes them to. */
  private swap(one: Cell, other: Cell): void {
    const { regions } = this;
    const last = regions.length - 1;
    [regions[one], regions[other]] = [regions[other], regions[one]];
    if (one + other === last || this.size < SMALLEST_SYMMETRIC) return;
    [regions[last - one], regions[last - other]] = [regions[last - other], regions[last - one]];
  }

  private isShapely(cell: Cell): boolean {
    return this.borderOf(cell) <= this.boxBorder + SLACK;
  }

  /** The length of the border of a cell's region; infinite if the region is in pieces. */
  private borderOf(first: Cell): number {
    const { regions, neighbours } = this;
    const reached = [first];
    let border = 0;
    for (const cell of reached) {
      border += 4;
      for (const near of neighbours[cell]) {
        if (regions[near] !== regions[first]) continue;
        border--;
        if (!reached.includes(near)) reached.push(near);
      }
    }
    return reached.length === this.size ? border : Infinity;
  }
}

/** Connected, compact regions. No grid need fit them. */
export function jigsawRegions(size: number, random: Random): number[] {
  const layout = new Layout(size);
  do {
    for (let tries = TRIES_A_CELL * size * size; tries > 0; tries--) layout.trade(random);
  } while (layout.hasRectangle());
  return layout.regions;
}
