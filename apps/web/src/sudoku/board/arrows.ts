import { type Cell, MAX_SIZE, type Square } from '@deduce/core/sudoku';

/** How far some keys move, in rows and columns. IJKL stand in for WASD where A and D are digits. */
const DISTANCES: [keys: string[], rows: number, columns: number][] = [
  [['arrowup', 'w', 'i'], -1, 0],
  [['arrowdown', 's', 'k'], 1, 0],
  [['arrowleft', 'a', 'j'], 0, -1],
  [['arrowright', 'd', 'l'], 0, 1],
  [['home'], 0, -MAX_SIZE],
  [['end'], 0, MAX_SIZE],
];

/** Where a key leads from a cell, stopping at the edge; undefined if it is not a key that moves. */
export function cellAfterKey({ size, cellAt, rowOf, columnOf }: Square, from: Cell, keyName: string): Cell | undefined {
  const distance = DISTANCES.find(([keys]) => keys.includes(keyName));
  const within = (index: number): number => Math.max(0, Math.min(size - 1, index));
  return distance && cellAt(within(rowOf(from) + distance[1]), within(columnOf(from) + distance[2]));
}
