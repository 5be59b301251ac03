import { Inflate } from 'pako';
import { Refusal } from '../read/limits.ts';

/** Deflate packs a thousand to one at best, so a slice of this size unpacks to 16 MB at most. */
const SLICE_BYTES = 16 * 1024;
const CHUNK_BYTES = 256 * 1024;

/**
 * Unpacks gzip as it comes, and checks its sums. Files that were joined after packing are read as one. `what` is its
 * name in a refusal, and a known `size` spares a small file a large buffer.
 */
export async function* gunzipped(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  what: string = 'gzip',
  size: number = Infinity,
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const start = (): Inflate =>
    Object.assign(new Inflate({ chunkSize: Math.min(size + 1, CHUNK_BYTES) }), {
      onData: (bytes: Uint8Array) => ready.push(bytes),
    });
  let inflate = start();
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += SLICE_BYTES) {
      const slice = chunk.subarray(at, at + SLICE_BYTES);
      if (inflate.ended && slice[0] !== 0) inflate = start();
      const isSound = inflate.push(slice);
      yield* ready.splice(0);
      if (!isSound) throw new Refusal(`damaged ${what}: ${inflate.msg}`);
    }
  }
  if (inflate.ended) return;
  inflate.push(new Uint8Array(0), true);
  yield* ready;
  throw new Refusal(`damaged ${what}: unexpected end of file`);
}
