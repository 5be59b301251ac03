import { createDecoder, type Decoder, encodeUtf8, joinBytes } from '../../platform.ts';
import { Foreign, Refusal } from '../limits.ts';

const SIGNATURE_BYTES = 4;

/** The first bytes, in hexadecimal, of files that people may mistake for puzzle files, and the way out of each. */
const BINARY: [RegExp, typeof Refusal, string][] = [
  [/^1f8b/, Refusal, 'a gzip file; unpack it first'],
  [/^504b0304/, Refusal, 'a zip archive or an Office document; unpack it, or save it as CSV'],
  [
    /^(377abcaf|52617221|fd377a58|425a683|28b52ffd)/,
    Refusal,
    'an archive that is neither zip nor gzip; unpack it first',
  ],
  [/^(fffe0000|0000feff)/, Refusal, 'UTF-32; save it as UTF-8'],
  [/^d0cf11e0/, Foreign, 'an old Word or Excel document; save it as text, CSV or xlsx'],
  [/^25504446/, Foreign, 'a PDF; copy its puzzles into a text file, or type them in'],
  [/^(89504e47|ffd8ff|47494638|49492a00|4d4d002a|52494646)/, Foreign, 'a picture; type its puzzle in as 81 cells'],
];

/** The first bytes of an input, in hexadecimal. */
export function signatureOf(start: Uint8Array): string {
  return Array.from(start.subarray(0, SIGNATURE_BYTES), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function decoderFor(start: Uint8Array): Decoder | undefined {
  const hex = signatureOf(start);
  for (const [signature, Kind, what] of BINARY)
    if (signature.test(hex)) throw new Kind(`this is a binary file: ${what}`);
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
      if (this.start.length > 0) bytes = joinBytes([this.start, chunk]);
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
