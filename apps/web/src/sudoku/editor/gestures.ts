// Where a tap or a drag lands, for each gesture.
import type { Cell, Gesture, Place, Point, Square, Trace } from '@deduce/core/sudoku';

/** Where a rule is drawn. */
export type Site = Pick<Trace, 'cells' | 'outside'>;

/** What to do, unless a tool says. */
export const HOW: Record<Gesture, string> = {
  cell: 'Tap a cell.',
  cells: 'Drag over its cells, or tap them.',
  line: 'Drag along the line, or tap each cell.',
  edge: 'Tap between two cells.',
  corner: 'Tap the corner of four cells.',
  outside: 'Tap a place outside the grid.',
  switch: '',
};

/** Whether a gesture's marks grow cell by cell. The others are placed whole. */
export function isGrown(gesture: Gesture): boolean {
  return gesture === 'line' || gesture === 'cells';
}

/** The same for two sites that are one place, whichever way round they were drawn. */
export function siteKey({ cells, outside }: Site): string {
  return `${String(outside)} ${String(cells.toSorted((a, b) => a - b))}`;
}

/** The site that is nearest to a point of a cell, which is measured from its centre. */
export function siteAt(gesture: Gesture, square: Square, cell: Cell, [x, y]: Point): Site {
  const { size, rowOf, columnOf, cellAt } = square;
  const [row, column] = [rowOf(cell), columnOf(cell)];
  const distance = ([down, right]: Place): number => Math.hypot(down - row - y, right - column - x);
  const nearest = (places: Place[]): Place => places.toSorted((one, other) => distance(one) - distance(other))[0];
  switch (gesture) {
    case 'edge':
      return { cells: [cell, cellAt(...nearest(square.beside(cell).map((each) => [rowOf(each), columnOf(each)])))] };
    case 'corner': {
      const first = (at: number, offset: number): number => Math.max(0, Math.min(size - 2, at - Number(offset < 0)));
      const corner = cellAt(first(row, y), first(column, x));
      return { cells: [corner, corner + 1, corner + size, corner + size + 1] };
    }
    case 'outside':
      return { cells: [], outside: nearest(ringOf(square)) };
    default:
      return { cells: [cell] };
  }
}

/** The places around the grid, in reading order. */
export function ringOf(square: Square, takesCorners: boolean = false): Place[] {
  const lines = [-1, 0, ...square.digits];
  const isOnRing = ([row, column]: Place): boolean =>
    !square.has(row, column) && (takesCorners || square.has(row, 0) || square.has(0, column));
  return lines.flatMap((row) => lines.map((column): Place => [row, column])).filter(isOnRing);
}

/** The cells on the way from one to another, without the first. A quick drag reports only some of them. */
export function stepsBetween({ rowOf, columnOf, cellAt }: Square, from: Cell, to: Cell): Cell[] {
  const [down, right] = [rowOf(to) - rowOf(from), columnOf(to) - columnOf(from)];
  const length = Math.max(Math.abs(down), Math.abs(right));
  return Array.from({ length }, (_, step) => {
    const share = (step + 1) / length;
    return cellAt(rowOf(from) + Math.round(down * share), columnOf(from) + Math.round(right * share));
  });
}

/** Some cells after one more. A line that goes back on itself gets shorter. */
export function grown(gesture: Gesture, cells: readonly Cell[], cell: Cell): readonly Cell[] {
  if (gesture !== 'line') return cells.includes(cell) ? cells : [...cells, cell];
  if (cell === cells.at(-1)) return cells;
  return cell === cells.at(-2) ? cells.slice(0, -1) : [...cells, cell];
}

/** Whether a cell is next to the end of a line, or beside any of some other cells. */
export function adjoins(gesture: Gesture, square: Square, cells: readonly Cell[], cell: Cell): boolean {
  if (gesture === 'line') return stepsBetween(square, cells[cells.length - 1], cell).length <= 1;
  return [cell, ...square.beside(cell)].some((each) => cells.includes(each));
}
