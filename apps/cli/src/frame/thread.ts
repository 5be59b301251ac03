import { Worker } from 'node:worker_threads';
import type { Api } from '@deduce/worker';
import { type Remote, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';

/** The worker API on a thread of its own. */
export interface Thread {
  /** Runs calls on the thread. Rejects if the thread dies, where a bare comlink call would never settle. */
  run<T>(task: (api: Remote<Api>) => Promise<T>): Promise<T>;
  stop(): Promise<unknown>;
}

/** Starts a worker thread. Calls made before it is ready wait for it. */
export function startThread(): Thread {
  const worker = new Worker(new URL(/* @vite-ignore */ 'worker.js', import.meta.url), {
    // V8 would otherwise let each thread hoard tens of megabytes of garbage.
    resourceLimits: { maxYoungGenerationSizeMb: 8 },
  });
  const api = wrap<Api>(nodeEndpoint(worker));
  const waiting = new Set<(error: Error) => void>();
  let death: Error | undefined;
  const die = (cause: unknown): void => {
    death ??= new Error('a worker thread died', { cause });
    for (const reject of waiting) reject(death);
  };
  worker.setMaxListeners(0);
  worker.on('error', die);
  worker.on('exit', (code) => die(`it exited with code ${code}`));
  return {
    stop: () => worker.terminate(),
    run<T>(task: (remote: Remote<Api>) => Promise<T>): Promise<T> {
      if (death !== undefined) return Promise.reject(death);
      return new Promise((resolve, reject) => {
        waiting.add(reject);
        void task(api)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      });
    },
  };
}
