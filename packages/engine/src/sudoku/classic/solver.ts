import { type Cell, CELL_COUNT, CLASSIC_GEOMETRY, type Grid, type Verdict } from '@deduce/core/sudoku';
import { type BatchVerdicts, checkValues, STATUSES } from '../batch.ts';
import { type Kernel, sharedKernel } from './kernel.ts';
import { createScan, scanClassic } from './scan.ts';

const UNSOLVABLE = STATUSES.indexOf('unsolvable');
const CONFLICT = STATUSES.indexOf('conflict');
/** Marks the last cell of a group, for the kernel's `carve`. */
const ENDS_GROUP = 0x80;

/** The classic kernel's side of each method of `Solver`, which describes them and checks their arguments. */
export class ClassicSolver {
  private readonly kernel: Kernel;
  private readonly scratch = createScan();

  constructor(kernel: Kernel) {
    this.kernel = kernel;
  }

  judge(grid: Grid): Verdict {
    const { exports, input, statuses } = this.kernel;
    input.set(grid);
    if (exports.judge(1) > 0) {
      const cells = CLASSIC_GEOMETRY.invalidCells(grid);
      return cells.length > 0 ? { status: 'conflict', cells } : { status: 'unsolvable' };
    }
    const solution = this.written();
    if (STATUSES[statuses[0]] === 'unique') return { status: 'unique', solution };
    exports.writeSecondSolution();
    return { status: 'multiple', solutions: [solution, this.written()] };
  }

  judgeBatch(cells: Uint8Array, batch: BatchVerdicts): void {
    const { exports, input, output, statuses } = this.kernel;
    for (let first = 0; first < batch.statuses.length; first += statuses.length) {
      const size = Math.min(statuses.length, batch.statuses.length - first);
      input.set(cells.subarray(first * CELL_COUNT, (first + size) * CELL_COUNT));
      const unsolved = exports.judge(size);
      if (unsolved < 0) checkValues(cells, 9);
      for (let index = 0; unsolved > 0 && index < size; index++) {
        if (statuses[index] !== UNSOLVABLE) continue;
        const grid = input.subarray(index * CELL_COUNT, (index + 1) * CELL_COUNT);
        if (scanClassic(grid, this.scratch).invalidCount > 0) statuses[index] = CONFLICT;
      }
      batch.statuses.set(statuses.subarray(0, size), first);
      batch.solutions.set(output.subarray(0, size * CELL_COUNT), first * CELL_COUNT);
    }
  }

  count(grid: Grid, limit: number): number {
    this.kernel.input.set(grid);
    return this.kernel.exports.count(Math.min(limit, Number.MAX_SAFE_INTEGER));
  }

  redundantClues(grid: Grid): Cell[] {
    const { exports, input, output } = this.kernel;
    input.set(grid);
    return Array.from(output.subarray(0, exports.findRedundant()));
  }

  carve(solution: Grid, groups: readonly (readonly Cell[])[], minClues: number): Grid {
    const { exports, input } = this.kernel;
    input.set(solution);
    let end = CELL_COUNT;
    for (const group of groups) {
      for (const cell of group) input[end++] = cell;
      if (group.length > 0) input[end - 1] |= ENDS_GROUP;
    }
    exports.carve(end - CELL_COUNT, minClues);
    return this.written();
  }

  private written(): Grid {
    return this.kernel.output.slice(0, CELL_COUNT);
  }
}

let shared: ClassicSolver | undefined;

/** The solver on the shared kernel, or `undefined` where the runtime has no WebAssembly SIMD. */
export function classicSolver(): ClassicSolver | undefined {
  const kernel = sharedKernel();
  return kernel && (shared ??= new ClassicSolver(kernel));
}
