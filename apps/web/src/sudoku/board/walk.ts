import { type Cell, cellAt, columnOf, rowOf } from '@deduce/core/sudoku';

/** How far each key moves, in rows and columns. */
const DISTANCES: Record<string, [number, number] | undefined> = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  w: [-1, 0],
  s: [1, 0],
  a: [0, -1],
  d: [0, 1],
  home: [0, -8],
  end: [0, 8],
};

/** Where a key leads from a cell, stopping at the edge; undefined if it is not a key that moves. */
export function walk(from: Cell, keyName: string): Cell | undefined {
  const distance = DISTANCES[keyName];
  const within = (index: number): number => Math.max(0, Math.min(8, index));
  return distance && cellAt(within(rowOf(from) + distance[0]), within(columnOf(from) + distance[1]));
}
