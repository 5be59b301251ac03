import { createDecoder, joinBytes } from '../platform.ts';
import { Refusal } from '../read/limits.ts';
import type { Allowance } from './allowance.ts';
import { gunzipped } from './gzip.ts';

/** A zip lists its members at its end, so it is held whole. */
const MAX_PACKED = 2 ** 29;
const [END, END_64, ENTRY] = [0x06054b50, 0x06064b50, 0x02014b50];
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0);

/** The files of an archive by their paths. Each unpacks as it is read. */
export type Archive = Map<string, () => AsyncGenerator<Uint8Array>>;

/** Bytes that were stored as they are, as the blocks of deflate. */
function* storedBlocks(data: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at === 0 || at < data.length; at += 0xffff) {
    const { length } = data.subarray(at, at + 0xffff);
    yield Uint8Array.of(at + length === data.length ? 1 : 0, length, length >> 8, ~length, ~length >> 8);
    yield data.subarray(at, at + length);
  }
}

/** The member whose entry in the directory is at `at`. As a gzip file, the library unpacks it and checks its sum. */
async function* unpack(
  bytes: Uint8Array,
  view: DataView,
  at: number,
  allowance: Allowance,
): AsyncGenerator<Uint8Array> {
  const [flags, method] = [8, 10].map((offset) => view.getUint16(at + offset, true));
  const [packed, size, local] = [20, 24, 42].map((offset) => view.getUint32(at + offset, true));
  if (flags % 2 === 1) throw new Refusal('this file has a password; unpack it first');
  if ((method !== 0 && method !== 8) || [packed, size, local].includes(0xffffffff))
    throw new Refusal('this file is packed in a way that is not read; unpack it first');
  allowance.countBytes(size);
  if (local + 30 > bytes.length) throw new Refusal('damaged zip: a file lies past its end');
  const start = local + 30 + view.getUint16(local + 26, true) + view.getUint16(local + 28, true);
  const data = bytes.subarray(start, start + packed);
  const sums = [bytes.subarray(at + 16, at + 20), bytes.subarray(at + 24, at + 28)];
  let left = size;
  for await (const chunk of gunzipped(
    [GZIP_HEADER, ...(method === 0 ? storedBlocks(data) : [data]), ...sums],
    'zip',
    size,
  )) {
    if ((left -= chunk.length) < 0) throw new Refusal('damaged zip: a file is larger than it says');
    yield chunk;
  }
}

function membersOf(bytes: Uint8Array, allowance: Allowance): Archive {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let end = bytes.length - 22;
  while (view.getUint32(end, true) !== END) end--;
  const is64 = end >= 76 && view.getUint32(end - 76, true) === END_64;
  let [count, at] = is64
    ? [view.getUint32(end - 44, true), view.getUint32(end - 28, true)]
    : [view.getUint16(end + 10, true), view.getUint32(end + 16, true)];
  const [archive, decoder] = [new Map() as Archive, createDecoder('utf-8')];
  for (; view.getUint32(at, true) === ENTRY; count--) {
    allowance.countFile();
    const [entry, [name, extra, comment]] = [at, [28, 30, 32].map((offset) => view.getUint16(at + offset, true))];
    const path = decoder.decode(bytes.subarray(at + 46, at + 46 + name));
    if (archive.has(path)) throw new Refusal('damaged zip: two of its files have one name');
    if (!path.endsWith('/')) archive.set(path, () => unpack(bytes, view, entry, allowance));
    at += 46 + name + extra + comment;
  }
  if (count > 0) throw new RangeError('the directory is short');
  return archive;
}

export async function openZip(chunks: AsyncIterable<Uint8Array>, allowance: Allowance): Promise<Archive> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > MAX_PACKED)
      throw new Refusal('the archive is larger than the limit of 512 MB; unpack it first');
    parts.push(joinBytes([chunk]));
  }
  try {
    return membersOf(joinBytes(parts.splice(0)), allowance);
  } catch (error) {
    throw error instanceof RangeError ? new Refusal('damaged zip: its list of files is cut short or missing') : error;
  }
}
