/** One value from 0 to 255 for each pixel, row by row. */
export interface Plane {
  width: number;
  height: number;
  data: Uint8Array;
}

/** Writes the running sums of a row as a column, so that doing it twice to every row covers both directions. */
function sumRow(to: Uint16Array, from: Uint16Array, y: number, width: number, height: number, radius: number): void {
  const row = y * width;
  let sum = 0;
  for (let x = -radius; x <= radius; x++) sum += from[row + Math.min(Math.max(x, 0), width - 1)];
  for (let x = 0; x < width; x++) {
    to[x * height + y] = sum;
    sum += from[row + Math.min(x + radius + 1, width - 1)] - from[row + Math.max(x - radius, 0)];
  }
}

/** The sum of the square around each pixel. The radius is at most 7. */
export function localSums({ width, height, data }: Plane, radius: number): Uint16Array {
  const [sums, across] = [new Uint16Array(data), new Uint16Array(data.length)];
  for (let y = 0; y < height; y++) sumRow(across, sums, y, width, height, radius);
  for (let x = 0; x < width; x++) sumRow(sums, across, x, height, width, radius);
  return sums;
}
