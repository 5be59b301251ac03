// The parts of a shape that lie outside the fog.
import { along, type Point, type Shape } from './shape.ts';

/** Whether the square at a column and a row can be seen. All that lies outside the grid can. */
export type IsLit = (column: number, row: number) => boolean;

/** A point this near to a square touches it. */
const NEAR = 0.001;

function touches([x, y]: Point, isLit: IsLit): boolean {
  return [-NEAR, NEAR].some((right) =>
    [-NEAR, NEAR].some((down) => isLit(Math.floor(x + right), Math.floor(y + down))),
  );
}

/** The whole numbers of the squares that some coordinates reach into. */
function spanOf(places: readonly number[]): number[] {
  const first = Math.floor(Math.min(...places) + NEAR);
  return Array.from({ length: Math.ceil(Math.max(...places) - NEAR) - first }, (_, index) => first + index);
}

/** The lit stretches of a line; `undefined` if all of it is lit. */
function stretchesOf(points: readonly Point[], isLit: IsLit): Point[][] | undefined {
  const stretches: Point[][] = [];
  let [wasLit, isWhole] = [false, true];
  for (const [index, to] of points.entries()) {
    if (index === 0 && points.length > 1) continue;
    const from = points[Math.max(0, index - 1)];
    const crossings = [0, 1].flatMap((axis) =>
      spanOf([from[axis], to[axis]])
        .slice(1)
        .map((line) => (line - from[axis]) / (to[axis] - from[axis])),
    );
    const shares = [0, ...crossings.sort((a, b) => a - b), 1].filter(
      (share, at, all) => at === 0 || share === 1 || share - all[at - 1] > NEAR,
    );
    for (let at = 1; at < shares.length; at++) {
      const isSeen = touches(along(from, to, (shares[at - 1] + shares[at]) / 2), isLit);
      if (isSeen && !wasLit) stretches.push([along(from, to, shares[at - 1])]);
      // A straight run needs no point at each line that it crosses.
      else if (isSeen && at > 1) stretches[stretches.length - 1].pop();
      if (isSeen) stretches[stretches.length - 1].push(along(from, to, shares[at]));
      isWhole &&= isSeen;
      wasLit = isSeen;
    }
  }
  return isWhole ? undefined : stretches;
}

/** The part of a polygon on one side of a line of the grid. `side` is 1 for the greater coordinates, or -1. */
function cut(points: readonly Point[], axis: number, line: number, side: number): Point[] {
  return points.flatMap((to, index) => {
    const from = points.at(index - 1)!;
    const [wasIn, isIn] = [from, to].map((point) => (point[axis] - line) * side >= 0);
    const crossing = wasIn === isIn ? [] : [along(from, to, (line - from[axis]) / (to[axis] - from[axis]))];
    return isIn ? [...crossing, to] : crossing;
  });
}

function areaOf(points: readonly Point[]): number {
  return (
    Math.abs(points.reduce((sum, [x, y], at) => sum + x * points.at(at - 1)![1] - y * points.at(at - 1)![0], 0)) / 2
  );
}

/** The pieces of a polygon in each lit square; `undefined` if all of it is lit. */
function piecesOf(points: readonly Point[], isLit: IsLit): Point[][] | undefined {
  const [columns, rows] = [0, 1].map((axis) => spanOf(points.map((point) => point[axis])));
  const pieces = rows
    .flatMap((row) => {
      const strip = cut(cut(points, 1, row, 1), 1, row + 1, -1);
      return columns.map((column) => ({ column, row, corners: cut(cut(strip, 0, column, 1), 0, column + 1, -1) }));
    })
    .filter(({ corners }) => areaOf(corners) > NEAR);
  const lit = pieces.filter(({ column, row }) => isLit(column, row));
  return lit.length === pieces.length ? undefined : lit.map(({ corners }) => corners);
}

/** What shows of a shape. One that shows whole is given back itself. A label shows whole or not at all. */
export function clipped(shape: Shape, isLit: IsLit): Shape[] {
  if (shape.type === 'label') return touches(shape.at, isLit) ? [shape] : [];
  if (shape.type === 'area') return piecesOf(shape.points, isLit)?.map((points) => ({ ...shape, points })) ?? [shape];
  const path = shape.isClosed === true ? [...shape.points, shape.points[0]] : shape.points;
  return stretchesOf(path, isLit)?.map((points) => ({ ...shape, points, isClosed: false })) ?? [shape];
}
