import type { FileJob, Measurement } from '@deduce/bench';
import type { Grid } from '@deduce/core/sudoku';

/** The benchmark, one workload a call, so that the caller can show progress. */
export const benchApi = {
  workloads: async (): Promise<string[]> => Object.keys((await import('@deduce/bench')).WORKLOADS),

  async measureWorkload(id: string, samples?: number): Promise<Measurement> {
    const { measure, WORKLOADS } = await import('@deduce/bench');
    return measure(WORKLOADS[id]([]), 1, samples);
  },

  async measureFile(name: string, puzzles: readonly Grid[], job: FileJob, samples?: number): Promise<Measurement[]> {
    const { measure, trialsOn } = await import('@deduce/bench');
    const results: Measurement[] = [];
    for (const trial of trialsOn(name, puzzles, job, [])) results.push(await measure(trial, 1, samples));
    return results;
  },
};
