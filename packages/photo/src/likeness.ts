import type { Look } from './cells.ts';
import { INPUT, TILE } from './tile.ts';

/** How far apart two prints of a digit may lie in their cells, in pixels. */
const REACH = 3;

/** The correlation of the box round one cell's digit with the same box of another cell, moved aside. */
function correlation({ input, height, drop }: Look, other: Float32Array, across: number, down: number): number {
  const [middle, reach] = [INPUT / 2 + drop * TILE, (height * TILE) / 2 + 1.5];
  const [top, bottom] = [
    Math.max(REACH, Math.round(middle - reach)),
    Math.min(INPUT - REACH, Math.round(middle + reach)),
  ];
  const left = Math.max(REACH + 1, Math.round(INPUT / 2 - reach));
  let [count, sumA, sumB, squareA, squareB, product] = [0, 0, 0, 0, 0, 0];
  for (let y = top; y < bottom; y++) {
    for (let at = y * INPUT + left; at < (y + 1) * INPUT - left; at++, count++) {
      const a = input[at];
      const b = other[at + down * INPUT + across];
      sumA += a;
      sumB += b;
      squareA += a * a;
      squareB += b * b;
      product += a * b;
    }
  }
  return (
    (count * product - sumA * sumB) / Math.sqrt((count * squareA - sumA ** 2) * (count * squareB - sumB ** 2)) || 0
  );
}

/** How far a peak between three points rises above the middle one, which is the highest. */
function rise(before: number, peak: number, after: number): number {
  return (after - before) ** 2 / (8 * (2 * peak - before - after)) || 0;
}

/** How much two cells' digits differ in shape, where they fit best: near 0 for two prints of one piece of type. */
export function unlikeness(look: Look, other: Look): number {
  const side = 2 * REACH + 1;
  const fits = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => correlation(look, other.input, x - REACH, y - REACH)),
  );
  const best = Math.max(...fits.flat());
  const y = fits.findIndex((row) => row.includes(best));
  const x = fits[y].indexOf(best);
  return Math.max(
    0,
    1 - best - rise(fits[y][x - 1], best, fits[y][x + 1]) - rise(fits[y - 1]?.[x], best, fits[y + 1]?.[x]),
  );
}
