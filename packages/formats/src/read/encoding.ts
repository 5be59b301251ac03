import { createDecoder, type Decoder, encodeUtf8 } from '../platform.ts';
import { Refusal } from './limits.ts';

const SIGNATURE_BYTES = 4;

/** The first bytes, in hexadecimal, of files that people may mistake for puzzle files. */
const BINARY: [RegExp, string][] = [
  [/^1f8b/, 'a gzip file; unpack it first'],
  [/^504b0304/, 'a zip archive or an Office document; unpack it, or save it as CSV'],
  [/^d0cf11e0/, 'an Office document; save it as CSV'],
  [/^25504446/, 'a PDF'],
  [/^(89504e47|ffd8ff|47494638)/, 'a picture'],
  [/^(fffe0000|0000feff)/, 'UTF-32; save it as UTF-8'],
];

function decoderFor(start: Uint8Array): Decoder | undefined {
  const hex = Array.from(start.subarray(0, SIGNATURE_BYTES), (byte) => byte.toString(16).padStart(2, '0')).join('');
  const kind = BINARY.find(([signature]) => signature.test(hex))?.[1];
  if (kind !== undefined) throw new Refusal(`this is a binary file: ${kind}`);
  if (/^(fffe|((?!00)..00){2})/.test(hex)) return createDecoder('utf-16le');
  if (/^(feff|(00(?!00)..){2})/.test(hex)) return createDecoder('utf-16be');
  return undefined;
}

/** Turns an input into UTF-8, chunk by chunk. It knows UTF-16 with or without a byte order mark. */
export class Transcoder {
  private start: Uint8Array | undefined = new Uint8Array(0);
  private decoder: Decoder | undefined;

  convert(chunk: Uint8Array, isLast: boolean): Uint8Array {
    let bytes = chunk;
    if (this.start !== undefined) {
      if (this.start.length > 0) {
        bytes = new Uint8Array(this.start.length + chunk.length);
        bytes.set(this.start);
        bytes.set(chunk, this.start.length);
      }
      if (bytes.length < SIGNATURE_BYTES && !isLast) {
        this.start = Uint8Array.from(bytes);
        return new Uint8Array(0);
      }
      this.start = undefined;
      this.decoder = decoderFor(bytes);
    }
    return this.decoder === undefined ? bytes : encodeUtf8(this.decoder.decode(bytes, { stream: !isLast }));
  }
}
