import { configure, type FileEntry, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { createPipe, joinBytes } from '../platform.ts';
import { Refusal } from '../read/limits.ts';
import type { Allowance } from './allowance.ts';

/** A zip lists its members at its end, so it is held whole. */
const MAX_PACKED = 2 ** 29;

// Node 20's own streams of this kind unpack ahead of their reader without bound.
configure({ useWebWorkers: false, useCompressionStream: false });

/** The files of an archive by their paths. Each unpacks as it is read. */
export type Archive = Map<string, () => AsyncGenerator<Uint8Array>>;

function damaged(error: unknown): Refusal {
  return new Refusal(`damaged zip: ${error instanceof Error ? error.message.toLowerCase() : 'it cannot be unpacked'}`);
}

async function* unpack(entry: FileEntry, allowance: Allowance): AsyncGenerator<Uint8Array> {
  if (entry.encrypted) throw new Refusal('this file has a password; unpack it first');
  // The library fails a member that outgrows the size that it states.
  allowance.countBytes(entry.uncompressedSize);
  const { readable, writable } = createPipe();
  const reader = readable.getReader();
  const failure = entry.getData(writable, { checkCrc32: true }).then(() => undefined, damaged);
  // Some failures come before the pipe is touched, and would leave its reader waiting.
  void failure.then((refusal) => refusal && reader.cancel().catch(() => {}));
  try {
    for (let next; !(next = await reader.read().catch(() => ({ done: true as const }))).done;) yield next.value;
  } finally {
    await reader.cancel().catch(() => {});
  }
  const refusal = await failure;
  if (refusal !== undefined) throw refusal;
}

export async function openZip(chunks: AsyncIterable<Uint8Array>, allowance: Allowance): Promise<Archive> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > MAX_PACKED)
      throw new Refusal('the archive is larger than the limit of 512 MB; unpack it first');
    parts.push(joinBytes([chunk]));
  }
  const archive: Archive = new Map();
  try {
    for await (const entry of new ZipReader(new Uint8ArrayReader(joinBytes(parts.splice(0)))).getEntriesGenerator()) {
      allowance.countFile();
      if (archive.has(entry.filename)) throw new Refusal('damaged zip: two of its files have one name');
      if (!entry.directory) archive.set(entry.filename, () => unpack(entry, allowance));
    }
  } catch (error) {
    throw error instanceof Refusal ? error : damaged(error);
  }
  return archive;
}
