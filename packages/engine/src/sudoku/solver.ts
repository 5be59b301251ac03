import {
  BLANK,
  type Cell,
  clueCount,
  digitBit,
  type Geometry,
  geometryOf,
  type Grid,
  isClassic,
  type Variant,
  type Verdict,
} from '@deduce/core/sudoku';
import { type BatchVerdicts, checkGrid, gridCount, STATUSES } from './batch.ts';
import { type ClassicSolver, classicSolver } from './classic/solver.ts';
import type { Search } from './general/search.ts';
import { startSearch } from './general/start-search.ts';
import { orbitsOf, type Symmetry } from './symmetry.ts';

/** The guesses after which a search gives up. A limit in guesses, unlike one in time, is the same on every machine. */
export const DEFAULT_MAX_GUESSES = 5_000_000;

/** A long search reports its progress after every so many guesses. */
const GUESSES_A_REPORT = 4096;

export interface SolverOptions {
  /** The limit of each search. Classic puzzles need none. */
  maxGuesses?: number;
  /** Solves in plain TypeScript, as where there is no WebAssembly SIMD. */
  isPlain?: boolean;
  /** Is told now and then how many guesses a long search has made, unless the classic kernel runs it. It may throw. */
  onProgress?: (guesses: number) => void;
}

/** Thrown when a search reaches its limit, so that nothing is built on an answer that is not there. */
export class Undecided extends Error {}

/** What some searches give, or `undefined` if one of them reaches its limit. */
export function ifDecided<T>(search: () => T): T | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof Undecided) return undefined;
    throw error;
  }
}

function without(grid: Grid, cells: readonly Cell[]): Grid {
  const fewer = new Uint8Array(grid);
  for (const cell of cells) fewer[cell] = BLANK;
  return fewer;
}

/**
 * Answers questions about the grids of one variant. It alone chooses between the classic kernel and the general search.
 * Every method throws a `RangeError` for a grid that does not fit the variant, and `Undecided` at the limit of guesses.
 * Where a method takes `struck`, that is for each cell a `DigitSet` that it may not hold while it is blank.
 */
export class Solver {
  readonly geometry: Geometry;
  /** Whether it runs in plain TypeScript, because it was asked to or must. */
  readonly isPlain: boolean;
  private readonly maxGuesses: number;
  private readonly onProgress: SolverOptions['onProgress'];
  private readonly classic: ClassicSolver | undefined;

  constructor(of: Variant | Geometry, options: SolverOptions = {}) {
    const { maxGuesses = DEFAULT_MAX_GUESSES, isPlain = false, onProgress } = options;
    this.geometry = 'variant' in of ? of : geometryOf(of);
    const { variant } = this.geometry;
    this.isPlain = isPlain || classicSolver() === undefined;
    this.maxGuesses = isClassic(variant) ? Infinity : maxGuesses;
    this.onProgress = onProgress;
    this.classic = isClassic(variant) && !isPlain ? classicSolver() : undefined;
  }

  /** Solves a grid and proves whether its solution is the only one. */
  judge(grid: Grid, struck?: Uint16Array): Verdict {
    checkGrid(grid, this.geometry.size);
    if (this.classic && !struck?.some(Boolean)) return this.classic.judge(grid);
    const found: Grid[] = [];
    this.search(grid, struck, (search) => found.push(search.solution()) > 1);
    if (found.length > 1) return { status: 'multiple', solutions: [found[0], found[1]] };
    if (found.length === 1) return { status: 'unique', solution: found[0] };
    const cells = this.geometry.invalidCells(grid);
    return cells.length > 0 ? { status: 'conflict', cells } : { status: 'unsolvable' };
  }

  /** One solution of a grid, if it has any. */
  solve(grid: Grid, struck?: Uint16Array): Grid | undefined {
    checkGrid(grid, this.geometry.size);
    let found: Grid | undefined;
    this.search(grid, struck, (search) => Boolean((found = search.solution())));
    return found;
  }

  /** Every solution, each when it is asked for. The limit of guesses holds from one solution to the next. */
  *solutions(grid: Grid, struck?: Uint16Array): Generator<Grid, void, void> {
    checkGrid(grid, this.geometry.size);
    const search = startSearch(this.geometry, grid, struck, this.isPlain);
    try {
      while (this.findNext(search, search.guesses + this.maxGuesses)) yield search.solution();
    } finally {
      search.close();
    }
  }

  /** For each blank cell, the `DigitSet` of the digits that it holds in some solution. */
  trueCandidates(grid: Grid, struck?: Uint16Array): Uint16Array {
    checkGrid(grid, this.geometry.size);
    const found = new Uint16Array(grid.length);
    const note = (solution: Grid | undefined): void => {
      for (let cell = 0; solution && cell < grid.length; cell++)
        if (grid[cell] === BLANK) found[cell] |= digitBit(solution[cell]);
    };
    const search = startSearch(this.geometry, grid, struck, this.isPlain);
    try {
      search.seekNew?.();
      while (this.findNext(search, this.maxGuesses)) {
        note(search.solution());
        if (search.seekNew !== undefined) continue;
        // The plain search would list every solution, so it is asked about one candidate at a time.
        for (const cell of this.geometry.cells.filter((each) => grid[each] === BLANK)) {
          for (const digit of this.geometry.digitsOf(~(found[cell] | (struck?.[cell] ?? 0))))
            note(this.solve(grid.with(cell, digit), struck));
        }
        break;
      }
    } finally {
      search.close();
    }
    return found;
  }

  /** Judges any number of grids that lie one after another. */
  judgeBatch(cells: Uint8Array): BatchVerdicts {
    const { size, cellCount } = this.geometry;
    const batch = { statuses: new Uint8Array(gridCount(cells, size)), solutions: new Uint8Array(cells.length) };
    this.classic?.judgeBatch(cells, batch);
    for (let start = 0; !this.classic && start < cells.length; start += cellCount) {
      const verdict = this.judge(cells.subarray(start, start + cellCount));
      batch.statuses[start / cellCount] = STATUSES.indexOf(verdict.status);
      if (verdict.status === 'unique') batch.solutions.set(verdict.solution, start);
      if (verdict.status === 'multiple') batch.solutions.set(verdict.solutions[0], start);
    }
    return batch;
  }

  /** The number of solutions, counted no further than `limit`. */
  count(grid: Grid, limit: number, struck?: Uint16Array): number {
    if (limit < 0 || Math.floor(limit) !== limit) throw new RangeError(`the limit ${limit} is not a whole number`);
    checkGrid(grid, this.geometry.size);
    if (limit === 0) return 0;
    if (this.classic && !struck?.some(Boolean)) return this.classic.count(grid, limit);
    let count = 0;
    this.search(grid, struck, () => ++count >= limit);
    return count;
  }

  /**
   * The clues of a unique puzzle that could each go and leave it unique; none for any other puzzle. Under a symmetry,
   * the clues that it maps onto each other go or stay together.
   */
  redundantClues(grid: Grid, symmetry: Symmetry = 'none'): Cell[] {
    checkGrid(grid, this.geometry.size);
    if (this.classic && symmetry === 'none') return this.classic.redundantClues(grid);
    if (this.count(grid, 2) !== 1) return [];
    return orbitsOf(symmetry, this.geometry.size).flatMap((orbit) => {
      const clues = orbit.filter((cell) => grid[cell] !== BLANK);
      return clues.length > 0 && this.count(without(grid, clues), 2) === 1 ? clues : [];
    });
  }

  /**
   * Takes clues from a unique puzzle or a solved grid. It blanks each group of clues in turn, unless that would allow a
   * second solution or leave fewer than `minClues`. No two groups may share a cell.
   */
  carve(grid: Grid, groups: readonly (readonly Cell[])[], minClues: number = 0): Grid {
    checkGrid(grid, this.geometry.size);
    if (this.classic && !grid.includes(BLANK)) return this.classic.carve(grid, groups, minClues);
    return groups.reduce<Grid>((kept, group) => {
      const fewer = without(kept, group);
      return clueCount(fewer) >= minClues && this.count(fewer, 2) === 1 ? fewer : kept;
    }, new Uint8Array(grid));
  }

  /** Shows `visit` the search at each solution, until it returns true. */
  private search(grid: Grid, struck: Uint16Array | undefined, visit: (search: Search) => boolean): void {
    const search = startSearch(this.geometry, grid, struck, this.isPlain);
    try {
      while (this.findNext(search, this.maxGuesses)) if (visit(search)) return;
    } finally {
      search.close();
    }
  }

  /** Takes a search to its next solution, if it has one, and gives up when it has made `limit` guesses in all. */
  private findNext(search: Search, limit: number): boolean {
    for (;;) {
      const nextReport = (Math.floor(search.guesses / GUESSES_A_REPORT) + 1) * GUESSES_A_REPORT;
      const stop = search.advance(Math.min(limit, nextReport));
      if (search.guesses === nextReport) this.onProgress?.(search.guesses);
      if (stop !== 'paused') return stop === 'solution';
      if (search.guesses >= limit) {
        throw new Undecided(`the search reached its limit of ${this.maxGuesses.toLocaleString('en')} guesses`);
      }
    }
  }
}
