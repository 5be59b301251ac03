import type { Point } from '@deduce/core/sudoku';
import { solve } from 'ml-matrix';

/** Takes the points of one flat surface to those of another, as a camera does. */
export type Projection = (x: number, y: number) => Point;

/** The projection that best takes some points to others, by least squares. It needs four, and no three in a line. */
export function fitProjection(from: readonly Point[], to: readonly Point[]): Projection {
  const normal = Array.from({ length: 8 }, (_, row) =>
    Array.from({ length: 8 }, (_, column): number => (row === column ? 1e-9 : 0)),
  );
  const right = normal.map(() => [0]);
  const add = (terms: number[], value: number): void => {
    for (let row = 0; row < 8; row++) {
      right[row][0] += terms[row] * value;
      for (let column = 0; column < 8; column++) normal[row][column] += terms[row] * terms[column];
    }
  };
  for (const [at, [x, y]] of from.entries()) {
    const [u, v] = to[at];
    add([x, y, 1, 0, 0, 0, -x * u, -y * u], u);
    add([0, 0, 0, x, y, 1, -x * v, -y * v], v);
  }
  const [a, b, c, d, e, f, g, h] = solve(normal, right).getColumn(0);
  return (x, y) => [(a * x + b * y + c) / (g * x + h * y + 1), (d * x + e * y + f) / (g * x + h * y + 1)];
}

export function distance(one: Point, other: Point): number {
  return Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2);
}
