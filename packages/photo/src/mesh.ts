import type { Point } from '@deduce/core/sudoku';
import { type Picture, putMeans } from './picture.ts';
import { distance, type Projection } from './projection.ts';
import { beforeTurn } from './tile.ts';

/** Where a grid's lines cross in a picture, row by row. Unlike a projection, it can follow a curved page. */
export type Mesh = readonly (readonly Point[])[];

/** The mesh of so many columns and rows of cells. */
export function meshOf(projection: Projection, columns: number, rows: number): Mesh {
  return Array.from({ length: rows + 1 }, (_, y) => Array.from({ length: columns + 1 }, (_, x) => projection(x, y)));
}

export function turnedMesh(mesh: Mesh, turn: number): Mesh {
  return mesh.map((row, y) =>
    row.map((_, x) => {
      const [fromX, fromY] = beforeTurn(turn, x, y, mesh.length - 1);
      return mesh[fromY][fromX];
    }),
  );
}

/** Places in a picture are whole numbers of this many bits of a pixel, which a cold script handles far faster. */
const BITS = 12;

/** Adds samples along a straight line to `sums`, `samples` to each pixel. Each is a blend of the four pixels round it. */
function addLine(
  sums: Int32Array,
  { width, height, data }: Picture,
  x: number,
  y: number,
  stepX: number,
  stepY: number,
  samples: number,
): void {
  const lastX = ((width - 1) << BITS) - 1;
  const lastY = ((height - 1) << BITS) - 1;
  for (let to = 0; to < sums.length; to += 4) {
    for (let sample = 0; sample < samples; sample++, x += stepX, y += stepY) {
      const inX = x < 0 ? 0 : x > lastX ? lastX : x;
      const inY = y < 0 ? 0 : y > lastY ? lastY : y;
      const upper = 4 * ((inY >> BITS) * width + (inX >> BITS));
      const lower = upper + 4 * width;
      const right = (inX >> (BITS - 4)) & 15;
      const below = (inY >> (BITS - 4)) & 15;
      const d = right * below;
      const b = 16 * right - d;
      const c = 16 * below - d;
      const a = 256 - b - c - d;
      sums[to] += a * data[upper] + b * data[upper + 4] + c * data[lower] + d * data[lower + 4];
      sums[to + 1] += a * data[upper + 1] + b * data[upper + 5] + c * data[lower + 1] + d * data[lower + 5];
      sums[to + 2] += a * data[upper + 2] + b * data[upper + 6] + c * data[lower + 2] + d * data[lower + 6];
    }
  }
}

/** The picture under a mesh, with each cell a square of `side` pixels. Past the picture's edge, the edge goes on. */
export function straighten(picture: Picture, mesh: Mesh, side: number): Picture {
  const [width, height] = [side * (mesh[0].length - 1), side * (mesh.length - 1)];
  const [data, sums] = [new Uint8Array(4 * width * height), new Int32Array(4 * side)];
  const fixed = (length: number): number => (length * (1 << BITS)) | 0;
  for (let top = 0; top < height; top += side) {
    for (let left = 0; left < width; left += side) {
      const [[ax, ay], [bx, by]] = mesh[top / side].slice(left / side);
      const [[cx, cy], [dx, dy]] = mesh[top / side + 1].slice(left / side);
      // Several samples make a pixel of a large cell, so that no thin line falls between two.
      const samples = Math.min(4, Math.ceil(distance([ax, ay], [dx, dy]) / (2.4 * side))) || 1;
      const step = 1 / (side * samples);
      for (let y = 0; y < side; y++) {
        sums.fill(0);
        for (let v = y / side + step / 2; v < (y + 1) / side; v += step) {
          const fromX = ax + (cx - ax) * v;
          const fromY = ay + (cy - ay) * v;
          const stepX = (bx + (dx - bx) * v - fromX) * step;
          const stepY = (by + (dy - by) * v - fromY) * step;
          addLine(
            sums,
            picture,
            fixed(fromX + stepX / 2 - 0.5),
            fixed(fromY + stepY / 2 - 0.5),
            fixed(stepX),
            fixed(stepY),
            samples,
          );
        }
        putMeans(data, 4 * ((top + y) * width + left), sums, 256 * samples * samples);
      }
    }
  }
  return { width, height, data };
}
