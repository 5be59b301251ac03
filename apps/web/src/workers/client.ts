import type { Served } from '@deduce/worker';
import type { BrowserApi } from '@deduce/worker/browser';
import { wrap } from 'comlink';

type Api = Served<BrowserApi>;

const DIED = Symbol('died');
/** How often a job may see its own worker fail before it gives up. */
const ATTEMPTS = 3;

interface Running {
  api: Api;
  /** Ends the worker, and has its unfinished jobs start again. */
  stop: () => void;
  /** Called when the worker ends. A set, since a promise raced by every job would keep them all alive. */
  waiting: Set<() => void>;
  failed: boolean;
}

/** A worker that starts on first use, and starts again if it dies or a job is cancelled. */
export class WorkerClient {
  private running: Running | undefined;

  /** Runs a job. Aborting `signal` terminates the worker, since a running search hears no message. */
  async run<T>(job: (api: Api) => Promise<T>, signal?: AbortSignal): Promise<T> {
    for (let failures = 0; failures < ATTEMPTS;) {
      signal?.throwIfAborted();
      const running = (this.running ??= this.start());
      const result = await untilStopped(running, job, signal);
      signal?.throwIfAborted();
      if (result !== DIED) return result;
      if (running.failed) failures++;
    }
    throw new Error('the background worker keeps stopping. Your game is saved; reloading the page may help.');
  }

  /** Gives the worker's memory back. It must have no job. */
  close(): void {
    this.running?.stop();
  }

  private start(): Running {
    const worker = new Worker(new URL('./entry.ts', import.meta.url), { type: 'module' });
    const running: Running = {
      api: wrap<BrowserApi>(worker),
      waiting: new Set(),
      failed: false,
      stop: (): void => {
        worker.terminate();
        if (this.running === running) this.running = undefined;
        for (const wake of running.waiting) wake();
      },
    };
    const fail = (): void => {
      running.failed = true;
      running.stop();
    };
    worker.addEventListener('error', fail);
    // A worker that is killed sends no event, but the lock that it held comes free.
    if ('locks' in navigator) {
      running.api
        .holdLock()
        .then((name) => (name === '' ? undefined : navigator.locks.request(name, fail)), ignore)
        .catch(ignore);
    }
    return running;
  }
}

/** Locks are refused where storage is blocked; the `error` event is then all that we have. */
function ignore(): void {}

async function untilStopped<T>(
  running: Running,
  job: (api: Api) => Promise<T>,
  signal?: AbortSignal,
): Promise<T | typeof DIED> {
  let wake = ignore;
  const stopped = new Promise<typeof DIED>((resolve) => {
    wake = (): void => resolve(DIED);
  });
  running.waiting.add(wake);
  signal?.addEventListener('abort', running.stop);
  try {
    return await Promise.race([job(running.api), stopped]);
  } finally {
    running.waiting.delete(wake);
    signal?.removeEventListener('abort', running.stop);
  }
}

/** For answers that take no time: AutoScan, and classic verdicts. Never cancel its jobs. */
export const scanWorker = new WorkerClient();

/** For long jobs, so that AutoScan never waits behind them. */
export const jobWorker = new WorkerClient();

/** For verdicts and levels under other rules, which can take a minute. */
export const verdictWorker = new WorkerClient();

/** For the coach, whose deepest searches take seconds: no new game, and no file, waits behind them. */
export const coachWorker = new WorkerClient();
