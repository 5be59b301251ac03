import { Random } from '@deduce/core';
import { CLASSIC_GEOMETRY, emptyGrid } from '@deduce/core/sudoku';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scan } from '../scan.ts';

const random = new Random('batch');
/** More than the kernel takes at once, from empty to full. */
const grids = [
  emptyGrid().fill(9),
  emptyGrid().fill(1),
  ...Array.from({ length: 600 }, (_, index) =>
    emptyGrid().map(() => (random.below(590) < index ? 1 + random.below(9) : 0)),
  ),
];
const cells = Uint8Array.from(grids.flatMap((grid) => [...grid]));

test.each(['with', 'without'])(
  '%s WebAssembly, a batch has the scan of each grid, and refuses what is none',
  async (how) => {
    vi.resetModules();
    if (how === 'without') vi.stubGlobal('WebAssembly', undefined);
    onTestFinished(() => void vi.unstubAllGlobals());
    const { createBatchScan, scanAt, scanBatch } = await import('./scan-batch.ts');
    const batch = scanBatch(cells);
    grids.forEach((grid, index) => expect(scanAt(batch, index)).toEqual(scan(grid)));
    expect(scanAt(scanBatch(grids[300], batch), 0)).toEqual(scan(grids[300]));
    expect(scanAt(batch, 1)).toEqual(scan(grids[1]));
    expect(scanBatch(new Uint8Array()).blankCounts).toHaveLength(0);
    expect(() => scanBatch(new Uint8Array(100))).toThrow('100 cells');
    expect(() => scanBatch(cells, createBatchScan(3))).toThrow('602 grids, with room for 3');
    for (const cell of CLASSIC_GEOMETRY.cells)
      expect(() => scanBatch(emptyGrid().with(cell, 10))).toThrow('not from 0 to 9');
    vi.resetModules();
  },
);
