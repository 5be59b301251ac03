// The benchmark's side of the API. It loads only when something is timed.
import { type FileJob, measure, type Measurement, trialsOn, WORKLOADS } from '@deduce/bench';
import type { Grid } from '@deduce/core/sudoku';

export const WORKLOAD_IDS = Object.keys(WORKLOADS);

export function measureWorkload(id: string, samples?: number): Promise<Measurement> {
  return measure(WORKLOADS[id]([]), 1, samples);
}

export async function measureFile(
  name: string,
  puzzles: readonly Grid[],
  job: FileJob,
  samples?: number,
): Promise<Measurement[]> {
  const results: Measurement[] = [];
  for (const trial of trialsOn(name, puzzles, job, [])) results.push(await measure(trial, 1, samples));
  return results;
}
