import { BLANK, digitBit, type Geometry, type Grid } from '@deduce/core/sudoku';
import { generalKernel } from './kernel.ts';
import { KernelSearch } from './kernel-search.ts';
import { PlainSearch } from './plain-search.ts';
import type { Search } from './search.ts';

/** Starts a search in the kernel, unless it is to be plain or the kernel cannot run. `Solver` describes `struck`. */
export function startSearch(geometry: Geometry, grid: Grid, struck: Uint16Array | undefined, isPlain: boolean): Search {
  const candidates: number[] = [];
  for (let cell = 0; cell < grid.length; cell++) {
    candidates.push(grid[cell] === BLANK ? geometry.allDigits & ~(struck?.[cell] ?? 0) : digitBit(grid[cell]));
  }
  const kernel = isPlain ? undefined : generalKernel(geometry.size);
  return kernel ? new KernelSearch(kernel, geometry, candidates) : new PlainSearch(geometry, candidates);
}
