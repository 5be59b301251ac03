import { createDecoder, type Decoder, encodeUtf8, joinBytes } from '../../platform.ts';
import type * as Libraries from '../libraries.ts';

/** How many bytes tell the encoding, from the first that is not ASCII. */
const SAMPLE_BYTES = 512;
/** `TextDecoder` takes the name ASCII for Windows-1252. Digits have no language that could tell other code pages apart. */
const ENCODINGS = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'ASCII'];
/** Those that an input can still be in once it has begun as ASCII. */
const ASCII_ENCODINGS = ['UTF-8', 'ASCII'];
const NOTHING = new Uint8Array(0);

/** Whether some bytes are ASCII with no NUL, double quote or `<`, so that no library has a part in reading them. */
export function isPlain(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const ONES = 0x01010101;
  let [at, flags] = [0, 0];
  // Four bytes at a time. Taking one from a byte of zero sets its top bit.
  for (const end = bytes.length - 3; at < end; at += 4) {
    const word = view.getInt32(at, true);
    flags |= word | (word - ONES) | ((word ^ 0x22222222) - ONES) | ((word ^ 0x3c3c3c3c) - ONES);
  }
  return (flags & 0x80808080) === 0 && !bytes.subarray(at).some((byte) => [0, 0x22, 0x3c].includes(byte) || byte > 127);
}

/** A decoder for the encoding that chardet ranks first, of some. */
function decoderFor(sample: Uint8Array, encodings: string[], { chardet }: typeof Libraries): Decoder {
  return createDecoder(chardet.analyse(sample).find(({ name }) => encodings.includes(name))!.name);
}

/** Turns an input into UTF-8, chunk by chunk. ASCII is the same in UTF-8 and Windows-1252, so it goes straight through. */
export class Transcoder {
  private sample: Uint8Array = NOTHING;
  /** How many bytes have gone straight through. */
  private passed = 0;
  private convert: ((bytes: Uint8Array, isLast: boolean) => Uint8Array) | undefined;

  take(chunk: Uint8Array, isLast: boolean, libraries: typeof Libraries | undefined): Uint8Array {
    if (this.convert !== undefined) return this.convert(chunk, isLast);
    const bytes = this.sample.length === 0 ? chunk : joinBytes([this.sample, chunk]);
    let start = libraries === undefined || isPlain(bytes) ? bytes.length : 0;
    while (start < bytes.length && bytes[start] > 0 && bytes[start] < 128) start++;
    // In UTF-16, the first byte is half of a character.
    if (this.passed + start === 1 && libraries !== undefined && !(isLast && bytes.length === 1)) start = 0;
    if (start === bytes.length || (bytes.length - start < SAMPLE_BYTES && !isLast)) {
      [this.sample, this.passed] = [joinBytes([bytes.subarray(start)]), this.passed + start];
      return bytes.subarray(0, start);
    }
    const encodings = this.passed + start <= 1 ? ENCODINGS : ASCII_ENCODINGS;
    const decoder = decoderFor(bytes.subarray(start, start + SAMPLE_BYTES), encodings, libraries!);
    this.convert =
      decoder.encoding === 'utf-8'
        ? (each) => each
        : (each, isEnd) => encodeUtf8(decoder.decode(each, { stream: true }) + (isEnd ? decoder.decode() : ''));
    return joinBytes([bytes.subarray(0, start), this.convert(bytes.subarray(start), isLast)]);
  }
}
