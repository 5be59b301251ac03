// All that dealing asks of the solver. Each answer is a fact about the puzzle, so any solver deals the same puzzles.
import { BLANK, type Cell, digitBit, type Grid, type Variant } from '@deduce/core/sudoku';
import { Solver } from '../solver.ts';

/** Says whether puzzles that are cut from one solution have another. */
export class Uniqueness {
  private readonly solver: Solver;
  private readonly solution: Grid;
  /** For each other solution found so far, the cells where it differs. They save questions, and change no answer. */
  private readonly differences: Cell[][] = [];

  constructor(variant: Variant, solution: Grid) {
    this.solver = new Solver(variant, { maxGuesses: Infinity });
    this.solution = solution;
  }

  isUnique(puzzle: Grid): boolean {
    return this.someDifference(puzzle) === undefined;
  }

  /** `isUnique`, for a puzzle that was unique until some cells were blanked. */
  isStillUnique(puzzle: Grid, blanked: readonly Cell[]): boolean {
    return blanked.every((cell) => {
      const struck = new Uint16Array(puzzle.length);
      struck[cell] = digitBit(this.solution[cell]);
      return this.someDifference(puzzle, struck) === undefined;
    });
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
    const known = differences.find((cells) => cells.every((cell) => puzzle[cell] === BLANK));
    if (known !== undefined) return known;
    const other = struck === undefined ? this.otherSolution(puzzle) : this.solver.solve(puzzle, struck);
    if (other === undefined) return undefined;
    const cells = this.solver.geometry.cells.filter((cell) => other[cell] !== solution[cell]);
    differences.push(cells);
    return cells;
  }

  private otherSolution(puzzle: Grid): Grid | undefined {
    const verdict = this.solver.judge(puzzle);
    if (verdict.status !== 'multiple') return undefined;
    return verdict.solutions.find((grid) => grid.some((digit, cell) => digit !== this.solution[cell]));
  }
}
