import { failure, type Result, success } from '@deduce/core';
import { imageDimensionsFromData } from 'image-dimensions';

const MAX_MEGAPIXELS = 52;
const MAX_MEGABYTES = 100;

/** A file's type and size are looked for in this much of its start. Phones put previews and depth maps before them. */
export const HEADER_BYTES = 2 ** 22;

/** A picture file's type, such as `jpeg`, from its start and its length; or why it is not to be decoded. */
export function checkHeader(start: Uint8Array, length: number): Result<string> {
  const header = imageDimensionsFromData(start);
  if (header === undefined) return failure(length === 0 ? 'it is empty' : 'it is not a JPEG or PNG picture');
  const { width, height, type } = header;
  if (width * height > MAX_MEGAPIXELS * 1e6)
    return failure(`it is ${width} by ${height} pixels, and the limit is ${MAX_MEGAPIXELS} megapixels`);
  return length > MAX_MEGABYTES * 1e6 ? failure(`it is past the limit of ${MAX_MEGABYTES} MB`) : success(type);
}
