import type { Picture } from '@deduce/photo';
import jpegCodec from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm?inline';
import decodeJpeg, { init as startJpeg } from '@jsquash/jpeg/decode.js';
import pngCodec from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?inline';
import { decode as decodePng, init as startPng } from '@jsquash/png/decode.js';
import { bytesOf } from '../../frame/data-url.ts';

/** A JPEG's orientation tag is not applied: the digits show which way is up. */
async function jpegOf(bytes: ArrayBuffer): Promise<Picture> {
  let complaint: string | undefined;
  // An error ends the codec, so each picture has a new one.
  await startJpeg({ wasmBinary: bytesOf(jpegCodec), printErr: (line: string) => (complaint ??= line) });
  const picture: Picture | undefined = await decodeJpeg(bytes).catch(() => undefined);
  if (complaint?.startsWith('Premature end') === true) throw new Error('the JPEG is cut short');
  if (picture === undefined) throw new Error(`the JPEG cannot be decoded: ${complaint ?? 'it is damaged'}`);
  return picture;
}

async function pngOf(bytes: ArrayBuffer): Promise<Picture> {
  await startPng(bytesOf(pngCodec));
  return decodePng(bytes).catch(() => Promise.reject(new Error('the PNG is damaged or cut short')));
}

/** The pixels of a file of the type that `checkHeader` gave. */
export async function decode(type: string, bytes: Uint8Array): Promise<Picture> {
  if (type !== 'jpeg' && type !== 'png')
    throw new Error(`it is in the ${type.toUpperCase()} format; save it as JPEG or PNG`);
  return (type === 'jpeg' ? jpegOf : pngOf)(new Uint8Array(bytes).buffer);
}
