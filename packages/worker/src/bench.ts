import type { Measurement } from '@deduce/bench';

/** The built-in benchmark, one workload a call, so that the caller can show progress. */
export const benchApi = {
  workloads: async (): Promise<string[]> => Object.keys((await import('@deduce/bench')).WORKLOADS),

  async measureWorkload(id: string): Promise<Measurement> {
    const { measure, WORKLOADS } = await import('@deduce/bench');
    return measure(WORKLOADS[id]([]));
  },
};
