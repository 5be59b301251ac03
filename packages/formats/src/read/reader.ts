import { failure, type Result, success } from '@deduce/core';
import { type Batch, BatchBuilder, entryAt } from '../batch.ts';
import type { Entry } from '../entry.ts';
import { encodeUtf8 } from '../platform.ts';
import { Transcoder } from './encoding.ts';
import { Layouts } from './layouts.ts';
import { Refusal } from './limits.ts';
import { Lines } from './lines.ts';

/** Reads one input, a chunk at a time. The entries never depend on where the chunks split. */
export interface Reader {
  /** Takes the next bytes, which it does not keep, and returns the entries that they complete. */
  push(bytes: Uint8Array): Batch;
  /** Ends the input, after any last bytes, and returns the last entries. */
  end(bytes?: Uint8Array): Batch;
}

/** A reader for one input of any size, in any layout and encoding. */
export function createReader(): Reader {
  const builder = new BatchBuilder();
  const transcoder = new Transcoder();
  const layouts = new Layouts(builder);
  const lines = new Lines(layouts, builder);
  let isOver = false;

  function read(bytes: Uint8Array, isLast: boolean): Batch {
    if (isOver) return builder.take();
    try {
      lines.push(transcoder.convert(bytes, isLast));
      if (isLast) {
        lines.end();
        layouts.end();
      }
      isOver = isLast;
      return builder.take();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      isOver = true;
      layouts.abandon();
      return { ...builder.take(), refusal: error.message };
    }
  }

  return { push: (bytes) => read(bytes, false), end: (bytes = new Uint8Array(0)) => read(bytes, true) };
}

/** Every entry of a whole input. Fails if the input is refused, or holds nothing that looks like a puzzle. */
export function readPuzzles(input: string | Uint8Array): Result<Entry[]> {
  const batch = createReader().end(typeof input === 'string' ? encodeUtf8(input) : input);
  if (batch.refusal !== undefined) return failure(batch.refusal);
  if (batch.count === 0) return failure('no puzzle found');
  return success(Array.from({ length: batch.count }, (_, index) => entryAt(batch, index)));
}
