import { BLANK, digitBit, type Geometry, type Grid } from '@deduce/core/sudoku';
import { Search, type SearchEnd, type SearchOptions, type VisitSolution } from './search.ts';
import { wire } from './wiring.ts';

export interface SolveOptions extends SearchOptions {
  /** For each cell, a `DigitSet` that it may not hold while it is blank. */
  struck?: Uint16Array;
}

/** Solves puzzles of one geometry. Every method throws a `RangeError` for a grid that does not fit it. */
export class GeneralSolver {
  private readonly geometry: Geometry;
  private readonly search: Search;

  constructor(geometry: Geometry) {
    this.geometry = geometry;
    this.search = new Search(wire(geometry));
  }

  /** How many guesses the last search made. */
  get guesses(): number {
    return this.search.guesses;
  }

  /** Shows `visit` each solution. */
  each(grid: Grid, visit: VisitSolution, options: SolveOptions = {}): SearchEnd {
    return this.search.run(this.candidatesOf(grid, options.struck), visit, options);
  }

  private candidatesOf(grid: Grid, struck?: Uint16Array): Uint16Array {
    const { size, cellCount, allDigits, conditions } = this.geometry;
    if (grid.length !== cellCount) throw new RangeError(`${grid.length} cells, need ${cellCount}`);
    const candidates = new Uint16Array(cellCount);
    for (let cell = 0; cell < cellCount; cell++) {
      if (grid[cell] > size) throw new RangeError(`the value ${grid[cell]} at index ${cell} is not from 0 to ${size}`);
      candidates[cell] = grid[cell] === BLANK ? allDigits & ~(struck?.[cell] ?? 0) : digitBit(grid[cell]);
    }
    for (const condition of conditions)
      if (condition.type === 'among') candidates[condition.cells[0]] &= condition.digits;
    return candidates;
  }
}
