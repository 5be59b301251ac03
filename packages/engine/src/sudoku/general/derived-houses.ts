import type { Cell, Geometry } from '@deduce/core/sudoku';
import { countBits } from '../../bits.ts';

type Cells = readonly Cell[];

/** Where some houses lie apart in the same lines, and are one fewer than those, the rest of the lines is a house too. */
function restsOf({ size, cells }: Geometry, houses: readonly Cells[], lineOf: (cell: Cell) => number): Cells[] {
  const byLines = new Map<number, Cell[]>();
  for (const house of houses) {
    const lines = house.reduce((set, cell) => set | (1 << lineOf(cell)), 0);
    const taken = byLines.get(lines) ?? [];
    if (!house.some((cell) => taken.includes(cell))) byLines.set(lines, [...taken, ...house]);
  }
  return [...byLines]
    .filter(([lines, taken]) => countBits(lines) * size - taken.length === size)
    .map(([lines, taken]) => cells.filter((cell) => ((lines >> lineOf(cell)) & 1) === 1 && !taken.includes(cell)));
}

/** The houses that follow from those that rules add, as five follow from the four windows of a windoku. */
export function deriveHouses(geometry: Geometry): Cells[] {
  const added = geometry.houses.slice(3 * geometry.size);
  if (added.length === 0) return [];
  const byColumns = restsOf(geometry, added, geometry.columnOf);
  return [...byColumns, ...restsOf(geometry, [...added, ...byColumns], geometry.rowOf)];
}
