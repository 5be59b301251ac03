import type { Plane } from './plane.ts';

/** Red, green, blue and alpha for each pixel, row by row, as in a canvas's `ImageData`. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** A picture is read at no more than this many pixels a side. */
export const WORKING_SIDE = 1600;

/** What shows through a transparent picture: a grey on which both dark and light ink can be seen. */
const BACKDROP = 190;

/** Adds a row of pixels to `sums`, `factor` of them to each. */
function addRow(sums: Int32Array, from: Picture['data'], start: number, factor: number): void {
  for (let to = 0, at = start; to < sums.length; to += 4) {
    let red = 0;
    let green = 0;
    let blue = 0;
    for (const end = at + 4 * factor; at < end; at += 4) {
      const clear = 255 - from[at + 3];
      red += from[at];
      green += from[at + 1];
      blue += from[at + 2];
      if (clear === 0) continue;
      red += ((BACKDROP - from[at]) * clear) >> 8;
      green += ((BACKDROP - from[at + 1]) * clear) >> 8;
      blue += ((BACKDROP - from[at + 2]) * clear) >> 8;
    }
    sums[to] += red;
    sums[to + 1] += green;
    sums[to + 2] += blue;
  }
}

/** Writes a row of opaque pixels, from the sums of so many samples each. */
export function putMeans(data: Uint8Array, start: number, sums: Int32Array, count: number): void {
  for (let at = 0; at < sums.length; at++) data[start + at] = (at & 3) === 3 ? 255 : (sums[at] / count) | 0;
}

/** A picture with so many times fewer pixels each way, each the mean of those that it covers, and none transparent. */
export function shrink(picture: Picture, factor: number): Picture {
  const [width, height] = [Math.floor(picture.width / factor), Math.floor(picture.height / factor)];
  const [data, sums] = [new Uint8Array(4 * width * height), new Int32Array(4 * width)];
  for (let y = 0; y < height; y++) {
    sums.fill(0);
    for (let row = y * factor; row < (y + 1) * factor; row++)
      addRow(sums, picture.data, 4 * row * picture.width, factor);
    putMeans(data, 4 * y * width, sums, factor * factor);
  }
  return { width, height, data };
}

export function greyOf({ width, height, data: from }: Picture): Plane {
  const data = new Uint8Array(width * height);
  for (let at = 0; at < data.length; at++)
    data[at] = (5 * from[4 * at] + 9 * from[4 * at + 1] + 2 * from[4 * at + 2]) >> 4;
  return { width, height, data };
}
