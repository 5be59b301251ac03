import { BLANK, type Cell, CELL_COUNT, CELLS, type Grid, invalidCells, type Verdict } from '@deduce/core/sudoku';
import { PlainSearch } from './plain-search.ts';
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

const scratch = createScan();

function clashes(grid: Grid): boolean {
  checkLength(grid, 1);
  checkValues(grid);
  return scan(grid, scratch).invalidCount > 0;
}

function judge(grid: Grid): Verdict {
  if (clashes(grid)) return { status: 'conflict', cells: invalidCells(grid) };
  const { count: found, solutions } = new PlainSearch(grid, 2);
  if (found === 0) return { status: 'unsolvable' };
  if (found === 1) return { status: 'unique', solution: solutions[0] };
  return { status: 'multiple', solutions: [solutions[0], solutions[1]] };
}

function judgeBatch(cells: Uint8Array): BatchVerdicts {
  const batch = createBatchVerdicts(cells);
  checkValues(cells);
  for (let index = 0; index < batch.statuses.length; index++) {
    const start = index * CELL_COUNT;
    const verdict = judge(cells.subarray(start, start + CELL_COUNT));
    batch.statuses[index] = STATUSES.indexOf(verdict.status);
    if (verdict.status === 'unique') batch.solutions.set(verdict.solution, start);
    if (verdict.status === 'multiple') batch.solutions.set(verdict.solutions[0], start);
  }
  return batch;
}

function count(grid: Grid, limit: number): number {
  checkLimit(limit);
  return clashes(grid) || limit === 0 ? 0 : new PlainSearch(grid, limit).count;
}

function without(grid: Grid, cells: readonly Cell[]): Grid {
  const fewer = new Uint8Array(grid);
  for (const cell of cells) fewer[cell] = BLANK;
  return fewer;
}

function redundantClues(grid: Grid): Cell[] {
  if (count(grid, 2) !== 1) return [];
  return CELLS.filter((cell) => grid[cell] !== BLANK && count(without(grid, [cell]), 2) === 1);
}

function carve(solution: Grid, groups: readonly (readonly Cell[])[], minClues: number): Grid {
  let puzzle: Grid = new Uint8Array(solution);
  let clues = CELL_COUNT;
  for (const group of groups) {
    const fewer = without(puzzle, group);
    if (clues - group.length < minClues || count(fewer, 2) !== 1) continue;
    puzzle = fewer;
    clues -= group.length;
  }
  return puzzle;
}

/** A small solver in plain TypeScript: the fallback where WebAssembly SIMD is missing, and the oracle in tests. */
export const plainSolver: Solver = { name: 'plain', judge, judgeBatch, count, redundantClues, carve };
