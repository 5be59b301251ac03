// The reader, with the engine at hand to settle its doubts. It loads when it is first needed.
import { failure, type Result, success } from '@deduce/core';
import { judge } from '@deduce/engine/sudoku';
import { type Batch, createReader, type Part, readInput, type ReadOptions, settleDoubts } from '@deduce/formats';

export function read(input: Uint8Array, options?: ReadOptions): Result<Batch> {
  const batch = createReader(options).end(input);
  if (batch.refusal !== undefined) return failure(batch.refusal);
  settleDoubts(batch, judge);
  return batch.count > 0 ? success(batch) : failure('no puzzle found');
}

export async function readParts(input: Uint8Array): Promise<Part[]> {
  const parts: Part[] = [];
  for await (const part of readInput([input])) {
    if (part.status === 'read') settleDoubts(part.batch, judge);
    parts.push(part);
  }
  return parts;
}
