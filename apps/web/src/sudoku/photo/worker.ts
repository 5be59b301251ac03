// The worker that reads a picture. The browser decodes it, and turns it as its orientation tag says.
import { failure, type Result, success } from '@deduce/core';
import type { Point } from '@deduce/core/sudoku';
import { checkHeader, HEADER_BYTES, type Reading, recognize, straighten, WORKING_SIDE } from '@deduce/photo';
import { expose } from 'comlink';

/** The side of a cell in the straightened picture, in pixels. */
const CELL_SIDE = 64;

/** A picture, and the puzzle in it if one was found. */
export interface Photo {
  whole: ImageData;
  found?: Reading & { straightened: ImageData };
}

async function pixelsOf(full: ImageBitmap): Promise<ImageData> {
  const scale = Math.min(1, WORKING_SIDE / Math.max(full.width, full.height));
  const [resizeWidth, resizeHeight] = [full.width, full.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = new OffscreenCanvas(resizeWidth, resizeHeight).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(await createImageBitmap(full, { resizeWidth, resizeHeight, resizeQuality: 'high' }), 0, 0);
  return context.getImageData(0, 0, resizeWidth, resizeHeight);
}

async function readPhoto(file: Blob, corners?: readonly Point[]): Promise<Result<Photo>> {
  const type = checkHeader(new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer()), file.size);
  if (!type.ok) return type;
  const full = await createImageBitmap(file).catch(() => undefined);
  if (full === undefined)
    return failure(`it is damaged, or this browser cannot open such a ${type.value.toUpperCase()} file`);
  const whole = await pixelsOf(full);
  const reading = recognize(whole, corners);
  if (reading === undefined) return success({ whole });
  const { data, width } = straighten(whole, reading.mesh, CELL_SIDE);
  return success({ whole, found: { ...reading, straightened: new ImageData(new Uint8ClampedArray(data), width) } });
}

export type ReadPhoto = typeof readPhoto;

expose(readPhoto);
