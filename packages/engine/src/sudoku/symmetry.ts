import { type Cell, cellAt, CELLS, columnOf, rowOf } from '@deduce/core/sudoku';

/**
 * The patterns that a generated puzzle's clues can have. `mirror` reflects left to right, `flip` top to bottom, and
 * `diagonal` about the line from r1c1 to r9c9.
 */
export const SYMMETRIES = ['none', 'rotate180', 'rotate90', 'mirror', 'flip', 'diagonal'] as const;

/** One of `SYMMETRIES`. */
export type Symmetry = (typeof SYMMETRIES)[number];

const IMAGES: Record<Symmetry, (row: number, column: number) => Cell> = {
  none: (row, column) => cellAt(row, column),
  rotate180: (row, column) => cellAt(8 - row, 8 - column),
  rotate90: (row, column) => cellAt(column, 8 - row),
  mirror: (row, column) => cellAt(row, 8 - column),
  flip: (row, column) => cellAt(8 - row, column),
  diagonal: (row, column) => cellAt(column, row),
};

function orbitOf(first: Cell, symmetry: Symmetry): Cell[] {
  const orbit: Cell[] = [];
  for (let cell = first; !orbit.includes(cell); cell = IMAGES[symmetry](rowOf(cell), columnOf(cell))) orbit.push(cell);
  return orbit;
}

const known = new Map<Symmetry, Cell[][]>();

/** The groups of cells that a symmetry maps onto each other, in order of their lowest cell. */
export function orbitsOf(symmetry: Symmetry): readonly (readonly Cell[])[] {
  let orbits = known.get(symmetry);
  if (orbits === undefined) {
    if (!SYMMETRIES.includes(symmetry)) {
      throw new RangeError(`the symmetry ${JSON.stringify(symmetry)} is not one of ${SYMMETRIES.join(', ')}`);
    }
    orbits = CELLS.map((cell) => orbitOf(cell, symmetry)).filter((orbit) => orbit[0] === Math.min(...orbit));
    known.set(symmetry, orbits);
  }
  return orbits;
}
