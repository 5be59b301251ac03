import { failure, type Result, success } from '@deduce/core';
import { startPosition } from '@deduce/core/sudoku';
import { type Batch, BatchBuilder, entryAt } from '../batch.ts';
import { parseCells } from '../cells.ts';
import { type Entry, malformed, puzzle } from '../entry.ts';
import { createDecoder, encodeUtf8 } from '../platform.ts';

/** Reads one input, a chunk at a time. The entries never depend on where the chunks split. */
export interface Reader {
  /** Takes the next bytes, which it does not keep, and returns the entries that they complete. */
  push(bytes: Uint8Array): Batch;
  /** Ends the input, and returns the last entries. */
  end(): Batch;
}

/** A reader for one input of any size, in any layout and encoding. */
export function createReader(): Reader {
  const builder = new BatchBuilder();
  const decoder = createDecoder('utf-8');
  let rest = '';
  let number = 0;
  let block = '';
  let start = 0;
  function flush(): void {
    const grid = parseCells(block);
    if (block !== '') builder.add(start, grid.ok ? puzzle(startPosition(grid.value)) : malformed(grid.error));
    block = '';
  }
  function take(text: string): Batch {
    const lines = (rest + text).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) {
      number++;
      const cells = /[\w.]{40,}/.exec(line)?.[0] ?? line.replace(/[\s|]/g, '');
      if (line.startsWith('#') || (cells.length < 40 && !/^[\d.]{9}$/.test(cells))) continue;
      if (cells.length > 9) flush();
      if (block === '') start = number;
      block += cells;
      if (block.length >= 81 || cells.length > 9) flush();
    }
    return builder.take();
  }
  return { push: (bytes) => take(decoder.decode(bytes, { stream: true })), end: () => take('\n') };
}

/** Every entry of a whole input. Fails if the input is refused, or holds nothing that looks like a puzzle. */
export function readPuzzles(input: string | Uint8Array): Result<Entry[]> {
  const reader = createReader();
  const entries: Entry[] = [];
  for (const batch of [reader.push(typeof input === 'string' ? encodeUtf8(input) : input), reader.end()]) {
    if (batch.refusal !== undefined) return failure(batch.refusal);
    for (let index = 0; index < batch.count; index++) entries.push(entryAt(batch, index));
  }
  return entries.length > 0 ? success(entries) : failure('no puzzle found');
}
