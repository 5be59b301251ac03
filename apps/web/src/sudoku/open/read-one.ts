import { counted, failure, type Result, success } from '@deduce/core';
import type { Position } from '@deduce/core/sudoku';
import { entryAt } from '@deduce/formats';
import { dropPassingWarnings, warn } from '../../frame/messages.ts';
import { scanWorker } from '../../workers/client.ts';

/** The puzzle in a text of any format. Of several it takes the first, and says so. */
export async function readOne(input: Blob): Promise<Result<Position>> {
  const bytes = new Uint8Array(await input.arrayBuffer());
  const read = await scanWorker.run((api) => api.read(bytes));
  if (!read.ok) return read;
  const entry = entryAt(read.value, 0);
  if (entry.status !== 'read')
    return failure(read.value.count === 1 ? entry.message : `line ${entry.line} is ${entry.status}: ${entry.message}`);
  dropPassingWarnings();
  if (read.value.count > 1) warn(`The text has ${counted(read.value.count, 'puzzle')}. This is the first.`);
  return success(entry.position);
}
