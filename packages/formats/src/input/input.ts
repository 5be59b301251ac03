import type { Batch } from '../batch.ts';
import { Refusal } from '../read/limits.ts';
import { createReader } from '../read/reader.ts';

/** The bytes of an input. A chunk's buffer may be used again once the next is asked for. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** What came of an input, or of one member of it. */
export type Part = {
  /** The file in an archive or the sheet of a workbook, as the input spells it. Absent for the input itself. */
  member?: string;
} & (
  | { status: 'read'; batch: Batch }
  /** `skipped`: it holds nothing like a puzzle. `failed`: it could not be read to its end, so puzzles may be lost. */
  | { status: 'skipped' | 'failed'; reason: string }
);

async function* streamed(chunks: Chunks): AsyncGenerator<Uint8Array> {
  yield* chunks;
}

async function* unpacked(chunks: AsyncGenerator<Uint8Array>): AsyncGenerator<Uint8Array> {
  let start = new Uint8Array(0);
  for (let next; start.length < 2 && !(next = await chunks.next()).done;) {
    const longer = new Uint8Array(start.length + next.value.length);
    longer.set(start);
    longer.set(next.value, start.length);
    start = longer;
  }
  const all = (async function* (): AsyncGenerator<Uint8Array> {
    yield start;
    yield* chunks;
  })();
  yield* start[0] === 0x1f && start[1] === 0x8b ? (await import('./gzip.ts')).gunzipped(all) : all;
}

/** Reads a whole input of any kind, as it comes. An error thrown by `chunks` is passed on. */
export async function* readInput(chunks: Chunks): AsyncGenerator<Part> {
  const reader = createReader();
  let count = 0;
  async function* batches(): AsyncGenerator<Batch> {
    for await (const bytes of unpacked(streamed(chunks))) yield reader.push(bytes);
    yield reader.end();
  }
  try {
    for await (const { refusal, ...batch } of batches()) {
      count += batch.count;
      if (batch.count > 0 || batch.notes.length > 0) yield { status: 'read', batch };
      if (refusal !== undefined) throw new Refusal(refusal);
    }
    if (count === 0) yield { status: 'skipped', reason: 'no puzzle found' };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const isForeign = count === 0 && error.message.startsWith('this is a binary file');
    yield { status: isForeign ? 'skipped' : 'failed', reason: error.message };
  }
}
