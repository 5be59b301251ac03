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

/**
 * How much wider than the grid a square must be to hold the clues outside it too, and where the grid starts in that
 * square. Each side that has a clue takes `room`.
 */
export function marginsOf(
  shapes: readonly Shape[],
  size: number,
  room: number,
): Record<'ring' | 'left' | 'top', number> {
  const clues = shapes.flatMap((shape) => (shape.type === 'label' ? [shape.at] : []));
  const [left, top] = [0, 1].map((axis) => room * Number(clues.some((at) => at[axis] < 0)));
  const [right, foot] = [0, 1].map((axis) => room * Number(clues.some((at) => at[axis] > size)));
  const ring = Math.max(left + right, top + foot);
  return { ring, left: (ring + left - right) / 2, top: (ring + top - foot) / 2 };
}
