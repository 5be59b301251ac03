import type { Point } from '@deduce/core/sudoku';
import { localSums, type Plane } from './plane.ts';
import { distance } from './projection.ts';

/** A piece of paper with ink all round it, in the shape of a cell. */
export interface Patch {
  middle: Point;
  /** Its two sides. Turning from the first to the second is clockwise. */
  across: Point;
  down: Point;
  area: number;
}

/** No digit could be read in a smaller cell. */
const MIN_SIDE = 9;

/**
 * 1 for paper. Ink is a ridge: it differs by more than `grain` from the pixels to either side, in some direction.
 * Against the mean of all that is around it, a thin line would break wherever it meets a thick one.
 */
function paperOf(plane: Plane, sign: number, grain: number): Uint8Array {
  const { width } = plane;
  const smooth = localSums(plane, 1);
  const margin = Math.round(9 * grain);
  const paper = new Uint8Array(smooth.length);
  const [across, down, falling, rising] = [3, 3 * width, 2 * width + 2, 2 * width - 2];
  for (let at = down; at < paper.length - down; at++) {
    const limit = 2 * (sign * smooth[at] - margin);
    paper[at] = Number(
      sign * (smooth[at - across] + smooth[at + across]) > limit &&
        sign * (smooth[at - down] + smooth[at + down]) > limit &&
        sign * (smooth[at - falling] + smooth[at + falling]) > limit &&
        sign * (smooth[at - rising] + smooth[at + rising]) > limit,
    );
  }
  return paper;
}

/** Rubs out the paper that is joined to a pixel. Gives the ends of each of its runs, as an index and one past the last. */
function takeRuns(paper: Uint8Array, width: number, first: number): number[] {
  const runs: number[] = [];
  for (const seeds = [first]; seeds.length > 0;) {
    let start = seeds.pop()!;
    if (paper[start] === 0) continue;
    const rowStart = start - (start % width);
    let end = start;
    while (start > rowStart && paper[start - 1] === 1) start--;
    while (end < rowStart + width && paper[end] === 1) end++;
    paper.fill(0, start, end);
    runs.push(start, end);
    for (let next = start - width; next <= start + width; next += 2 * width) {
      if (next < 0 || next >= paper.length) continue;
      for (let at = next; at < next + end - start; at++)
        if (paper[at] === 1 && (at === next || paper[at - 1] === 0)) seeds.push(at);
    }
  }
  return runs;
}

/** The leftmost and the rightmost point of each row. */
function outlineOf(runs: readonly number[], width: number): Point[] {
  const rows = new Map<number, [number, number]>();
  for (let at = 0; at < runs.length; at += 2) {
    const y = Math.floor(runs[at] / width);
    const ends = rows.get(y) ?? [width, 0];
    rows.set(y, [Math.min(ends[0], runs[at] - y * width), Math.max(ends[1], runs[at + 1] - y * width)]);
  }
  const outline: Point[] = [];
  rows.forEach((ends, y) => outline.push([ends[0], y + 0.5], [ends[1], y + 0.5]));
  return outline;
}

function farthest(points: readonly Point[], reach: (point: Point) => number): Point {
  return points.reduce((best, point) => (reach(point) > reach(best) ? point : best));
}

/** The patch that an outline makes, if it is nearly a parallelogram and nearly square. */
function patchOf(outline: readonly Point[]): Patch | undefined {
  if (outline.length < 2 * MIN_SIDE) return undefined;
  const c = farthest(outline, (point) => distance(point, outline[0]));
  const a = farthest(outline, (point) => distance(point, c));
  const aside = (point: Point): number => (point[0] - a[0]) * (c[1] - a[1]) - (point[1] - a[1]) * (c[0] - a[0]);
  const [b, d] = [farthest(outline, aside), farthest(outline, (point) => -aside(point))];
  const mix = (p: number, q: number, r: number, s: number): Point => [
    p * a[0] + q * b[0] + r * c[0] + s * d[0],
    p * a[1] + q * b[1] + r * c[1] + s * d[1],
  ];
  const [across, down] = [mix(-0.5, 0.5, 0.5, -0.5), mix(-0.5, -0.5, 0.5, 0.5)];
  const area = across[0] * down[1] - across[1] * down[0];
  const filled = outline.reduce((sum, point, at) => sum + (at % 2 === 0 ? -point[0] : point[0]), 0);
  const longest = Math.max(Math.hypot(...across), Math.hypot(...down));
  const isCell =
    area > Math.max(MIN_SIDE ** 2, 0.45 * longest ** 2) &&
    Math.hypot(...mix(1, -1, 1, -1)) < 0.35 * longest &&
    filled > 0.75 * area &&
    filled < 1.4 * area;
  return isCell ? { middle: mix(0.25, 0.25, 0.25, 0.25), across, down, area: filled } : undefined;
}

/** Whatever could be a cell. `sign` is -1 where lines are darker than the paper, and 1 where they are lighter. */
export function findPatches(plane: Plane, sign: number, grain: number): Patch[] {
  const paper = paperOf(plane, sign, grain);
  const patches: Patch[] = [];
  for (let at = paper.indexOf(1); at >= 0; at = paper.indexOf(1, at)) {
    const runs = takeRuns(paper, plane.width, at);
    const patch =
      runs.length >= 2 * MIN_SIDE && runs.length < 4 * plane.height && patchOf(outlineOf(runs, plane.width));
    if (patch) patches.push(patch);
  }
  return patches;
}
