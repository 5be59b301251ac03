import type * as Libraries from '../libraries.ts';
import { Foreign, Refusal } from '../limits.ts';

/** How many bytes tell a file's type. */
export const SIGNATURE_BYTES = 16;

/** The files that people may mistake for text, by their media type, and the way out of each. */
const BINARY: [RegExp, typeof Refusal, string][] = [
  [/application\/gzip/, Refusal, 'a gzip file; unpack it first'],
  [/application\/zip/, Refusal, 'a zip archive or an Office document; unpack it, or save it as CSV'],
  [/7z-|rar\b|x-xz|bzip2|zstd/, Refusal, 'an archive that is neither zip nor gzip; unpack it first'],
  [/ms-excel/, Refusal, 'an old Word or Excel document; save it as text, CSV or xlsx'],
  [/application\/pdf/, Foreign, 'a PDF; copy its puzzles into a text file, or type them in'],
  [
    /image\/(?:png|jpeg|gif|webp|tiff|hei[cf]|avif)/,
    Foreign,
    'a picture; read its puzzle with "deduce sudoku recognize", or "From a photo" in the app',
  ],
];

/** The media types that the start of a file may be of. */
export function typesOf(start: Uint8Array, { filetypemime }: typeof Libraries): string {
  return filetypemime(start.subarray(0, SIGNATURE_BYTES)).join();
}

/** Why a file is not read as text, if its start shows that. */
export function refusalFor(start: Uint8Array, libraries: typeof Libraries): Refusal | undefined {
  const types = typesOf(start, libraries);
  const [, Kind, what] = BINARY.find(([pattern]) => pattern.test(types)) ?? [];
  return Kind && new Kind(`this is a binary file: ${what}`);
}
