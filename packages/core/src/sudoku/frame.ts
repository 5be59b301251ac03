// The lines of a grid and the room around it, for the board and for paper alike. Lengths are in cells.
import type { Point, Shape } from './shape.ts';
import type { Variant } from './variant.ts';

/** The lines within a grid, each as its two ends: the borders between regions, or else all the others. */
export function linesOf({ size, regions }: Variant, areBorders: boolean): Point[][] {
  const lines: Point[][] = [];
  for (const isAcross of [true, false]) {
    const regionAt = (line: number, along: number): number =>
      regions[isAcross ? line * size + along : along * size + line];
    for (let line = 1; line < size; line++) {
      for (let along = 0; along < size; along++) {
        const first = along;
        while (along < size && (regionAt(line - 1, along) !== regionAt(line, along)) === areBorders) along++;
        if (along > first) lines.push([first, along].map((end) => (isAcross ? [end, line] : [line, end])));
      }
    }
  }
  return lines;
}

/** How far a mark may reach into a ring of cells and need no room there. */
const OVERHANG = 0.2;
/** The room for a mark that only stands on the grid's rim, and how far it must reach to need it. */
const RIM = { room: 0.25, reach: 0.05 };

/**
 * How much wider than the grid a square must be to hold the clues outside it too, and where the grid starts in that
 * square. Each ring of cells that is drawn in takes `room`.
 */
export function marginsOf(
  shapes: readonly Shape[],
  size: number,
  room: number,
): Record<'ring' | 'left' | 'top', number> {
  const points = shapes.flatMap((shape) => (shape.type === 'label' ? [shape.at] : shape.points));
  function beyond(reachOf: (point: Point) => number): number {
    const reach = points.reduce((most, point) => Math.max(most, reachOf(point)), 0);
    return reach > OVERHANG ? room * Math.ceil(reach - OVERHANG) : reach > RIM.reach ? RIM.room : 0;
  }
  const [left, top] = [0, 1].map((axis) => beyond((at) => -at[axis]));
  const [right, foot] = [0, 1].map((axis) => beyond((at) => at[axis] - size));
  const ring = Math.max(left + right, top + foot);
  return { ring, left: (ring + left - right) / 2, top: (ring + top - foot) / 2 };
}
