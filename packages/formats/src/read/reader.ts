import { failure, type Result, success } from '@deduce/core';
import { type Batch, entryAt } from '../batch.ts';
import type { Entry } from '../entry.ts';
import { encodeUtf8 } from '../platform.ts';
import * as libraries from './libraries.ts';
import type { ReadOptions } from './options.ts';
import { refusalFor } from './source/file-types.ts';
import { Stages } from './stages.ts';

/** Reads one input, a chunk at a time. The entries never depend on where the chunks split. */
export interface Reader {
  /** Takes the next bytes, which it does not keep, and returns the entries that they complete. */
  push(bytes: Uint8Array): Batch;
  /** Ends the input, after any last bytes, and returns the last entries. */
  end(bytes?: Uint8Array): Batch;
}

/** A reader for one input of text, of any size and in any layout and encoding. */
export function createReader(options: ReadOptions = {}): Reader {
  const stages = new Stages(options, libraries);
  return { push: (bytes) => stages.read(bytes, false), end: (bytes = new Uint8Array(0)) => stages.read(bytes, true) };
}

/** Every entry of a whole input. Fails if the input is refused, or holds nothing that looks like a puzzle. */
export function readPuzzles(input: string | Uint8Array, options: ReadOptions = {}): Result<Entry[]> {
  const bytes = typeof input === 'string' ? encodeUtf8(input) : input;
  const refusal = refusalFor(bytes, libraries);
  if (refusal !== undefined) return failure(refusal.message);
  const batch = createReader(options).end(bytes);
  if (batch.refusal !== undefined) return failure(batch.refusal);
  if (batch.count === 0) return failure('no puzzle found');
  return success(Array.from({ length: batch.count }, (_, index) => entryAt(batch, index)));
}
