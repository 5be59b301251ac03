import { type Cell, Square } from '@deduce/core/sudoku';

const bySize: Cell[][][] = [];

/** For each cell, those that share a side with it. */
export function neighboursOf(size: number): readonly (readonly Cell[])[] {
  if (bySize[size] === undefined) {
    const square = new Square(size);
    const lists = (bySize[size] = square.cells.map((): Cell[] => []));
    for (const [one, other] of square.neighbours()) {
      lists[one].push(other);
      lists[other].push(one);
    }
  }
  return bySize[size];
}
