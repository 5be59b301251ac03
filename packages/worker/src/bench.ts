import type { FileJob, Measurement } from '@deduce/bench';
import type { Grid } from '@deduce/core/sudoku';

/** The benchmark, one workload a call, so that the caller can show progress. */
export const benchApi = {
  workloads: async (): Promise<string[]> => (await import('./measuring.ts')).WORKLOAD_IDS,

  async measureWorkload(id: string, samples?: number): Promise<Measurement> {
    return (await import('./measuring.ts')).measureWorkload(id, samples);
  },

  async measureFile(name: string, puzzles: readonly Grid[], job: FileJob, samples?: number): Promise<Measurement[]> {
    return (await import('./measuring.ts')).measureFile(name, puzzles, job, samples);
  },
};
