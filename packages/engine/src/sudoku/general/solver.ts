import { BLANK, digitBit, type Geometry, type Grid, isClassic, type Verdict } from '@deduce/core/sudoku';
import { judge } from '../best-solver.ts';
import { checkLimit } from '../solver.ts';
import { Search, type SearchEnd, type SearchOptions, type VisitSolution } from './search.ts';
import { wire } from './wiring.ts';

/** A verdict, or that the search reached its limit before it had one. */
export type Finding = Verdict | { status: 'undecided' };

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

  /** Solves a puzzle and proves whether its solution is the only one. */
  judge(grid: Grid, options?: SolveOptions): Finding {
    const found: Grid[] = [];
    const end = this.each(grid, (solution) => found.push(solution) > 1, options);
    if (end === 'undecided') return { status: end };
    if (end === 'stopped') return { status: 'multiple', solutions: [found[0], found[1]] };
    if (found.length === 1) return { status: 'unique', solution: found[0] };
    const cells = this.geometry.invalidCells(grid);
    return cells.length > 0 ? { status: 'conflict', cells } : { status: 'unsolvable' };
  }

  /** The number of solutions, counted no further than `limit`; `undefined` if the guesses ran out first. */
  count(grid: Grid, limit: number, options?: SolveOptions): number | undefined {
    checkLimit(limit);
    let count = 0;
    return limit > 0 && this.each(grid, () => ++count >= limit, options) === 'undecided' ? undefined : count;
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

/** The verdict on a puzzle of any geometry. A classic one goes to the kernel, which needs no limit. */
export function judgeIn(geometry: Geometry, grid: Grid, maxGuesses?: number): Finding {
  return isClassic(geometry.variant) ? judge(grid) : new GeneralSolver(geometry).judge(grid, { maxGuesses });
}
