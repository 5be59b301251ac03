// Finds a grid's lines near where a projection expects them.
import type { Point } from '@deduce/core/sudoku';
import { type Lattice, projectionOf, spanOf } from './lattice.ts';
import { type Mesh, meshOf, straighten } from './mesh.ts';
import { greyOf, type Picture } from './picture.ts';
import { fitProjection, type Projection } from './projection.ts';

/** Lines are looked for in a picture with cells of this many pixels, and up to `REACH` of them to either side. */
const SIDE = 24;
const REACH = 7;
/** What it costs a line to lie a pixel aside, and to bend by one, where a clear stretch of line is worth 1. */
const [ASIDE, BEND] = [0.004, 0.1];
/** A line of this many greys is plain to see, however clear the others are. */
const PLAIN = 20;
/** A lattice that spans more cells is no Sudoku, or several. */
const WIDEST = 24;

/** For the lines down and then those across: for each cell's length of each, how clear a line there is at each offset. */
type Evidence = Float32Array[][][];

const profile = new Int32Array(SIDE);

/** How clear a line there is at each offset from the stretch that begins at a pixel, in greys. */
function clearnessOf(data: Uint8Array, start: number, aside: number, along: number): Float32Array {
  const clearness = new Float32Array(2 * REACH + 1);
  // A line runs the cell's whole length, and a digit's stroke does not: the weakest third counts.
  for (let third = 0; third < 3; third++) {
    for (let at = 0; at < SIDE; at++) {
      let sum = 0;
      for (let step = 2 + 7 * third; step < 8 + 7 * third; step++)
        sum += data[start + step * along + (at - SIDE / 2) * aside];
      profile[at] = sum;
    }
    for (let at = 0, middle = SIDE / 2 - REACH; at < clearness.length; at++, middle++) {
      const here = profile[middle - 1] + profile[middle];
      const before = profile[middle - 4] + profile[middle - 3] - here;
      const after = profile[middle + 2] + profile[middle + 3] - here;
      // A line is darker than both its sides, or lighter. Between a shaded cell and a plain one there may be only a step.
      const ridge = Math.max(0, Math.min(before, after), -Math.max(before, after));
      const slope = profile[middle + 1] + profile[middle] - profile[middle - 1] - profile[middle - 2];
      const clear = ridge + (Math.min(Math.abs(slope), Math.abs(after - before)) >> 1);
      if (third === 0 || clear < 12 * clearness[at]) clearness[at] = clear / 12;
    }
  }
  return clearness;
}

function evidenceOf(picture: Picture, projection: Projection, columns: number, rows: number): Evidence {
  const withMargin = meshOf((x, y) => projection(x - 1, y - 1), columns + 2, rows + 2);
  const { data, width } = greyOf(straighten(picture, withMargin, SIDE));
  return [
    [columns, rows, 1, width],
    [rows, columns, width, 1],
  ].map(([gaps, length, aside, along]) =>
    Array.from({ length: gaps + 1 }, (_, line) =>
      Array.from({ length }, (_, at) =>
        clearnessOf(data, SIDE * ((line + 1) * aside + (at + 1) * along), aside, along),
      ),
    ),
  );
}

/** The nine by nine cells in or around a lattice that have the clearest lines. */
export function placeGrid(picture: Picture, lattice: Lattice): Projection | undefined {
  const [[left, columns], [top, rows]] = [0, 1].map((axis) => {
    const [first, last] = spanOf(lattice, axis);
    // The first or the last of a row of nine may be a patch outside the grid.
    const start = Math.min(first, last - 8) - 1;
    return [start, Math.max(last, first + 8) + 2 - start];
  });
  if (Math.max(columns, rows) > WIDEST) return undefined;
  const from =
    (middles: Projection, column: number, row: number): Projection =>
    (x, y) =>
      middles(column + x - 0.5, row + y - 0.5);
  // Most of nine by nine cells, and nothing more, leave no choice.
  if (columns === 11 && rows === 11 && lattice.size > 72) return from(projectionOf(lattice), left + 1, top + 1);
  const worth = evidenceOf(picture, from(projectionOf(lattice), left, top), columns, rows).map((lines) =>
    lines.map((line) => line.map((stretch) => Math.log(1 + Math.max(...stretch.subarray(2, -2))))),
  );
  let best = { total: -1, x: 0, y: 0 };
  for (let y = 0; y + 9 <= rows; y++) {
    for (let x = 0; x + 9 <= columns; x++) {
      let total = 0;
      for (let line = 0; line <= 9; line++)
        for (let at = 0; at < 9; at++) total += worth[0][x + line][y + at] + worth[1][y + line][x + at];
      if (total > best.total) best = { total, x, y };
    }
  }
  const [column, row] = [left + best.x, top + best.y];
  const inside = new Map([...lattice].filter(([, [x, y]]) => x >= column && x < column + 9 && y >= row && y < row + 9));
  return from(projectionOf(inside.size > lattice.size / 2 ? inside : lattice), column, row);
}

/** The offset of each stretch of a line, on the path that is clearest and bends least. */
function trace(line: readonly Float32Array[], usual: number): number[] {
  let paths = Array.from(line[0], () => ({ worth: 0, offsets: [] as number[] }));
  for (const stretch of line) {
    paths = paths.map((_, to, before) => {
      const arriving = (from: number): number => before[from].worth - BEND * (to - from) ** 2;
      let from = to;
      for (let other = 0; other < before.length; other++) if (arriving(other) > arriving(from)) from = other;
      const worth = arriving(from) + Math.log2(1 + stretch[to] / usual) - ASIDE * (to - REACH) ** 2;
      return { worth, offsets: before[from].offsets.concat(to - REACH) };
    });
  }
  return paths.reduce((best, path) => (path.worth > best.worth ? path : best)).offsets;
}

function clearestNear(stretch: Float32Array, at: number): number {
  return Math.max(...stretch.subarray(Math.max(0, at - 2), at + 3));
}

/** A grid as it lies in a picture. */
export interface Ruling {
  mesh: Mesh;
  /** For each cell, how clear each of its four sides is. A plain line, or the grid's usual one, has 1. */
  sides: number[][];
}

/** Follows each of a grid's twenty lines. */
export function followLines(picture: Picture, projection: Projection): Ruling {
  const evidence = evidenceOf(picture, projection, 9, 9);
  const peaks = Float32Array.from(evidence.flat(2), (stretch) => Math.max(...stretch)).sort();
  // Most lines are thin ones, and the thick ones and the edges of shaded cells are clearer.
  const usual = Math.max(1, peaks[peaks.length / 3]);
  // Where there are no lines to follow, digits would draw them astray.
  const [downs, acrosses] = evidence.map((lines) =>
    lines.map((line) => (usual > 1 ? trace(line, usual) : line.map(() => 0))),
  );
  const shiftAt = (offsets: number[], at: number): number =>
    (offsets[Math.max(at - 1, 0)] + offsets[Math.min(at, 8)]) / (2 * SIDE);
  const [down, across] = [downs, acrosses].map((lines, axis) =>
    lines.map((offsets, line) =>
      offsets.map((offset, at) => clearestNear(evidence[axis][line][at], offset + REACH) / Math.min(usual, PLAIN)),
    ),
  );
  return {
    mesh: meshOf((x, y) => projection(x + shiftAt(downs[x], y), y + shiftAt(acrosses[y], x)), 9, 9),
    sides: meshOf((x, y) => [x, y], 8, 8)
      .flat()
      .map(([x, y]) => [down[x][y], down[x + 1][y], across[y][x], across[y + 1][x]]),
  };
}

/** The projection of a grid with about these corners, in any order, drawn a little towards its lines. */
export function projectionFrom(picture: Picture, corners: readonly Point[]): Projection {
  const [middleX, middleY] = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis] / 4, 0));
  const angleOf = ([x, y]: Point): number => Math.atan2(y - middleY, x - middleX);
  const clockwise = corners.toSorted((one, other) => angleOf(one) - angleOf(other));
  const rough = fitProjection(
    [
      [0, 0],
      [9, 0],
      [9, 9],
      [0, 9],
    ],
    clockwise,
  );
  return fitProjection(meshOf((x, y) => [x, y], 9, 9).flat(), followLines(picture, rough).mesh.flat());
}
