import { createDecoder } from '../platform.ts';
import { Transcoder } from '../read/source/decode.ts';

/** The text of a whole file, in any encoding that the reader knows. A byte order mark is kept. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  return createDecoder('utf-8').decode(new Transcoder().take(bytes, true, await import('../read/libraries.ts')));
}
