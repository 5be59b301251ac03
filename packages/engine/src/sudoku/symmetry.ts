import { type Cell, type Place, Square } from '@deduce/core/sudoku';

/**
 * The patterns that a generated puzzle's clues can have. `mirror` reflects left to right, `flip` top to bottom, and
 * `diagonal` about the line from r1c1 to r9c9.
 */
export const SYMMETRIES = ['none', 'rotate180', 'rotate90', 'mirror', 'flip', 'diagonal'] as const;

/** One of `SYMMETRIES`. */
export type Symmetry = (typeof SYMMETRIES)[number];

const IMAGES: Record<Symmetry, (row: number, column: number, last: number) => Place> = {
  none: (row, column) => [row, column],
  rotate180: (row, column, last) => [last - row, last - column],
  rotate90: (row, column, last) => [column, last - row],
  mirror: (row, column, last) => [row, last - column],
  flip: (row, column, last) => [last - row, column],
  diagonal: (row, column) => [column, row],
};

function orbitOf(first: Cell, symmetry: Symmetry, { size, cellAt, rowOf, columnOf }: Square): Cell[] {
  const orbit: Cell[] = [];
  for (
    let cell = first;
    !orbit.includes(cell);
    cell = cellAt(...IMAGES[symmetry](rowOf(cell), columnOf(cell), size - 1))
  ) {
    orbit.push(cell);
  }
  return orbit;
}

const known = /* @__PURE__ */ new Map<Symmetry, Cell[][][]>(
  /* @__PURE__ */ SYMMETRIES.map((symmetry) => [symmetry, []]),
);

/** The groups of cells that a symmetry maps onto each other, in order of their lowest cell. */
export function orbitsOf(symmetry: Symmetry, size: number = 9): readonly (readonly Cell[])[] {
  const bySize = known.get(symmetry);
  if (bySize === undefined) {
    throw new RangeError(`the symmetry ${JSON.stringify(symmetry)} is not one of ${SYMMETRIES.join(', ')}`);
  }
  if (bySize[size] === undefined) {
    const square = new Square(size);
    const orbits = square.cells.map((cell) => orbitOf(cell, symmetry, square));
    bySize[size] = orbits.filter((orbit) => orbit[0] === Math.min(...orbit));
  }
  return bySize[size];
}
