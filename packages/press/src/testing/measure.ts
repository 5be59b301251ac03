import { type Drawing, type Mark, matrixOf } from '../drawing.ts';
import type { Point } from '@deduce/core/sudoku';

/** Points that span a mark's ink. */
export function reachOf(mark: Mark): Point[] {
  if (mark.type === 'area') return [...mark.points];
  if (mark.type === 'lines')
    return mark.paths
      .flat()
      .flatMap(([x, y]) => [-0.5, 0.5].map((way): Point => [x + way * mark.width, y + way * mark.width]));
  const [a, b, c, d, e, f] = matrixOf(mark.turn ?? { angle: 0, about: [0, 0] });
  return mark.glyphs
    .flatMap(({ glyph: { bbox }, font, x, y }) => {
      const at = (across: number, up: number): Point => [
        mark.at[0] + mark.size * (x + across / font.unitsPerEm),
        mark.at[1] - mark.size * (y + up / font.unitsPerEm),
      ];
      return bbox.minX < bbox.maxX ? [at(bbox.minX, bbox.minY), at(bbox.maxX, bbox.maxY)] : [];
    })
    .map(([x, y]) => [a * x + c * y + e, b * x + d * y + f]);
}

/** How far a page's ink is from its left, top, right and bottom edges. */
export function marginsOf({ width, height, marks }: Drawing): number[] {
  const points = marks.flatMap(reachOf);
  const least = (measure: (point: Point) => number): number =>
    Math.round(points.reduce((best, point) => Math.min(best, measure(point)), Infinity));
  return [least(([x]) => x), least(([, y]) => y), least(([x]) => width - x), least(([, y]) => height - y)];
}
