// All that dealing asks of the solver. Each answer is a fact about the puzzle, so any solver deals the same puzzles.
import { BLANK, type Cell, digitBit, type Grid, type Variant } from '@deduce/core/sudoku';
import { Solver } from '../solver.ts';

/** Says whether puzzles that are cut from one solution have another. */
export class Uniqueness {
  private readonly solver: Solver;
  private readonly solution: Grid;
  /** For each other solution found so far, the cells where it differs. They save questions, and change no answer. */
  private readonly differences: Cell[][] = [];
  /** Empty between two questions. */
  private struck: Uint16Array | undefined;

  constructor(variant: Variant, solution: Grid) {
    this.solver = new Solver(variant, { maxGuesses: Infinity });
    this.solution = solution;
  }

  isUnique(puzzle: Grid): boolean {
    return this.someDifference(puzzle) === undefined;
  }

  /** `isUnique`, for a puzzle that was unique until some cells were blanked. */
  isStillUnique(puzzle: Grid, blanked: readonly Cell[]): boolean {
    const struck = (this.struck ??= new Uint16Array(puzzle.length));
    for (const cell of blanked) {
      struck[cell] = digitBit(this.solution[cell]);
      const isOpen = this.someDifference(puzzle, struck) !== undefined;
      struck[cell] = 0;
      if (isOpen) return false;
    }
    return true;
  }

  /** Gives cells in turn, and returns the one that makes the puzzle unique; `undefined` if it is unique without any. */
  decidingCell(puzzle: Grid, cells: readonly Cell[]): Cell | undefined {
    const grid = puzzle.slice();
    let last: Cell | undefined;
    let next = 0;
    for (let open = this.someDifference(grid); open !== undefined; open = this.someDifference(grid)) {
      // Until a cell where this solution differs is given, the answer would be the same.
      do {
        last = cells[next++];
        grid[last] = this.solution[last];
      } while (!open.includes(last));
    }
    return last;
  }

  /** Which other solution this tells of depends on the solver, so it must not leave the class. */
  private someDifference(puzzle: Grid, struck?: Uint16Array): Cell[] | undefined {
    const { solution, differences } = this;
    for (const known of differences) {
      let at = 0;
      while (at < known.length && puzzle[known[at]] === BLANK) at++;
      if (at === known.length) return known;
    }
    const other = struck === undefined ? this.otherSolution(puzzle) : this.solver.solve(puzzle, struck);
    if (other === undefined) return undefined;
    const cells: Cell[] = [];
    for (let cell = 0; cell < other.length; cell++) if (other[cell] !== solution[cell]) cells.push(cell);
    differences.push(cells);
    return cells;
  }

  private otherSolution(puzzle: Grid): Grid | undefined {
    const verdict = this.solver.judge(puzzle);
    if (verdict.status !== 'multiple') return undefined;
    return verdict.solutions.find((grid) => grid.some((digit, cell) => digit !== this.solution[cell]));
  }
}
