import { type Cell, CELL_COUNT, type Grid, invalidCells, type Verdict } from '@deduce/core/sudoku';
import { type Kernel, sharedKernel } from './kernel.ts';
import { createScan, scan } from './scan.ts';
import {
  type BatchVerdicts,
  checkLength,
  checkLimit,
  checkValues,
  createBatchVerdicts,
  type Solver,
  STATUSES,
} from './solver.ts';

const UNSOLVABLE = STATUSES.indexOf('unsolvable');
const CONFLICT = STATUSES.indexOf('conflict');
/** Marks the last cell of a group, for the kernel's `carve`. */
const ENDS_GROUP = 0x80;

function solverOn({ exports: kernel, input, output, statuses }: Kernel): Solver {
  const scratch = createScan();
  const written = (): Grid => output.slice(0, CELL_COUNT);

  function pose(grid: Grid): void {
    checkLength(grid, 1);
    checkValues(grid);
    input.set(grid);
  }

  function judge(grid: Grid): Verdict {
    pose(grid);
    if (kernel.judge(1) > 0) {
      const cells = invalidCells(grid);
      return cells.length > 0 ? { status: 'conflict', cells } : { status: 'unsolvable' };
    }
    const solution = written();
    if (STATUSES[statuses[0]] === 'unique') return { status: 'unique', solution };
    kernel.writeSecondSolution();
    return { status: 'multiple', solutions: [solution, written()] };
  }

  function judgeBatch(cells: Uint8Array): BatchVerdicts {
    const batch = createBatchVerdicts(cells);
    for (let first = 0; first < batch.statuses.length; first += statuses.length) {
      const size = Math.min(statuses.length, batch.statuses.length - first);
      input.set(cells.subarray(first * CELL_COUNT, (first + size) * CELL_COUNT));
      const unsolved = kernel.judge(size);
      if (unsolved < 0) checkValues(cells);
      for (let index = 0; unsolved > 0 && index < size; index++) {
        if (statuses[index] !== UNSOLVABLE) continue;
        const grid = input.subarray(index * CELL_COUNT, (index + 1) * CELL_COUNT);
        if (scan(grid, scratch).invalidCount > 0) statuses[index] = CONFLICT;
      }
      batch.statuses.set(statuses.subarray(0, size), first);
      batch.solutions.set(output.subarray(0, size * CELL_COUNT), first * CELL_COUNT);
    }
    return batch;
  }

  function count(grid: Grid, limit: number): number {
    checkLimit(limit);
    pose(grid);
    return limit === 0 ? 0 : kernel.count(Math.min(limit, Number.MAX_SAFE_INTEGER));
  }

  function redundantClues(grid: Grid): Cell[] {
    pose(grid);
    return Array.from(output.subarray(0, kernel.findRedundant()));
  }

  function carve(solution: Grid, groups: readonly (readonly Cell[])[], minClues: number): Grid {
    pose(solution);
    let end = CELL_COUNT;
    for (const group of groups) {
      for (const cell of group) input[end++] = cell;
      if (group.length > 0) input[end - 1] |= ENDS_GROUP;
    }
    kernel.carve(end - CELL_COUNT, minClues);
    return written();
  }

  return { name: 'simd', judge, judgeBatch, count, redundantClues, carve };
}

let solver: Solver | undefined;

/** The WebAssembly SIMD solver, or `undefined` where the runtime cannot run it. */
export function simdSolver(): Solver | undefined {
  const kernel = sharedKernel();
  return kernel && (solver ??= solverOn(kernel));
}
