import { isClassic, type Position } from '@deduce/core/sudoku';
import { scanWorker, verdictWorker } from '../../workers/client.ts';

/** Runs a search of a puzzle. A classic one takes no time; any other goes to a worker that can be cancelled. */
export function searching({ variant }: Position, signal: AbortSignal): typeof scanWorker.run {
  return (job) => (isClassic(variant) ? scanWorker.run(job) : verdictWorker.run(job, signal));
}
