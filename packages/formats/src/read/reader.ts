import { failure, type Result, success } from '@deduce/core';
import { type Batch, BatchBuilder, entryAt } from '../batch.ts';
import type { Entry } from '../entry.ts';
import { encodeUtf8 } from '../platform.ts';
import { readInner } from './inner.ts';
import { Layouts } from './layouts.ts';
import { Ledger } from './ledger.ts';
import { Refusal } from './limits.ts';
import type { ReadOptions } from './options.ts';
import { Transcoder } from './source/encoding.ts';
import { Lines } from './source/lines.ts';

/** Reads one input, a chunk at a time. The entries never depend on where the chunks split. */
export interface Reader {
  /** Takes the next bytes, which it does not keep, and returns the entries that they complete. */
  push(bytes: Uint8Array): Batch;
  /** Ends the input, after any last bytes, and returns the last entries. */
  end(bytes?: Uint8Array): Batch;
}

/** The stages of the reader, joined up. README.md describes them. */
export class Stages {
  readonly builder = new BatchBuilder();
  readonly ledger: Ledger;
  readonly layouts: Layouts;
  /** Why the input was not read to its end. */
  refusal: Refusal | undefined;
  private readonly transcoder = new Transcoder();
  private readonly lines: Lines;
  private isOver = false;

  constructor(options: ReadOptions) {
    this.ledger = new Ledger(this.builder, options);
    this.layouts = new Layouts(this.ledger, readInner);
    this.lines = new Lines(this.layouts, this.builder, () => this.layouts.isIdle() && this.ledger.isIdle());
  }

  read(bytes: Uint8Array, isLast: boolean): Batch {
    if (this.isOver) return this.builder.take();
    try {
      this.lines.push(this.transcoder.convert(bytes, isLast));
      if (isLast) {
        this.lines.end();
        this.layouts.end();
        this.ledger.end();
      }
      this.isOver = isLast;
      return this.builder.take();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return this.refuse(error);
    }
  }

  /** Ends the input early, and returns what has been read whole. */
  refuse(refusal: Refusal): Batch {
    this.isOver = true;
    this.refusal = refusal;
    this.layouts.abandon();
    this.ledger.end();
    return { ...this.builder.take(), refusal: refusal.message };
  }
}

/** A reader for one input of text, of any size and in any layout and encoding. */
export function createReader(options: ReadOptions = {}): Reader {
  const stages = new Stages(options);
  return { push: (bytes) => stages.read(bytes, false), end: (bytes = new Uint8Array(0)) => stages.read(bytes, true) };
}

/** Every entry of a whole input. Fails if the input is refused, or holds nothing that looks like a puzzle. */
export function readPuzzles(input: string | Uint8Array, options: ReadOptions = {}): Result<Entry[]> {
  const batch = createReader(options).end(typeof input === 'string' ? encodeUtf8(input) : input);
  if (batch.refusal !== undefined) return failure(batch.refusal);
  if (batch.count === 0) return failure('no puzzle found');
  return success(Array.from({ length: batch.count }, (_, index) => entryAt(batch, index)));
}
