import { CELL_COUNT } from '@deduce/core/sudoku';
import { checkValues, gridCount } from '../batch.ts';
import { type Kernel, sharedKernel } from './kernel.ts';
import { type Scan, scanClassic } from './scan.ts';

/** What AutoScan shows of a batch of grids, packed. */
export interface BatchScan {
  /** 81 for each grid, as in a `Scan`. */
  candidates: Uint16Array;
  invalid: Uint8Array;
  /** One for each grid. */
  blankCounts: Uint8Array;
  invalidCounts: Uint8Array;
}

/** Room for `scanBatch` to scan up to `count` grids, again and again. */
export function createBatchScan(count: number): BatchScan {
  return {
    candidates: new Uint16Array(count * CELL_COUNT),
    invalid: new Uint8Array(count * CELL_COUNT),
    blankCounts: new Uint8Array(count),
    invalidCounts: new Uint8Array(count),
  };
}

/** The scan of one grid of a batch. It shares the batch's memory. */
export function scanAt({ candidates, invalid, blankCounts, invalidCounts }: BatchScan, index: number): Scan {
  const [start, end] = [index * CELL_COUNT, (index + 1) * CELL_COUNT];
  return {
    candidates: candidates.subarray(start, end),
    invalid: invalid.subarray(start, end),
    blankCount: blankCounts[index],
    invalidCount: invalidCounts[index],
  };
}

function scanOnKernel(kernel: Kernel, cells: Uint8Array, count: number, into: BatchScan): void {
  const capacity = kernel.blankCounts.length;
  for (let first = 0; first < count; first += capacity) {
    const size = Math.min(capacity, count - first);
    const [start, length] = [first * CELL_COUNT, size * CELL_COUNT];
    kernel.input.set(cells.subarray(start, start + length));
    if (kernel.exports.scan(size) === 0) checkValues(cells, 9);
    into.candidates.set(kernel.candidates.subarray(0, length), start);
    into.invalid.set(kernel.output.subarray(0, length), start);
    into.blankCounts.set(kernel.blankCounts.subarray(0, size), first);
    into.invalidCounts.set(kernel.invalidCounts.subarray(0, size), first);
  }
}

function scanOneByOne(cells: Uint8Array, count: number, into: BatchScan): void {
  checkValues(cells, 9);
  for (let index = 0; index < count; index++) {
    const found = scanClassic(cells.subarray(index * CELL_COUNT, (index + 1) * CELL_COUNT), scanAt(into, index));
    into.blankCounts[index] = found.blankCount;
    into.invalidCounts[index] = found.invalidCount;
  }
}

/** AutoScan of any number of classic grids, 81 bytes each. Throws a `RangeError` for a value above 9, or too little room. */
export function scanBatch(cells: Uint8Array, into: BatchScan = createBatchScan(gridCount(cells, 9))): BatchScan {
  const count = gridCount(cells, 9);
  if (count > into.blankCounts.length) throw new RangeError(`${count} grids, with room for ${into.blankCounts.length}`);
  const kernel = sharedKernel();
  if (kernel === undefined) scanOneByOne(cells, count, into);
  else scanOnKernel(kernel, cells, count, into);
  return into;
}
