import { jobWorker, WorkerClient } from './client.ts';

/** Another worker takes about this long to get up to speed, so a shorter run does without. */
const WORTH_WORKERS_MS = 500;
const MOST_WORKERS = 8;
/** How many jobs each worker may be ahead of the answer that is awaited, so that a slow one holds up no others. */
const AHEAD = 16;

/**
 * The answers to jobs number 0 to `count - 1`, in order. A long run spreads over the device's cores, on workers that
 * end with it. `count` may be infinite, for a caller that stops when it has enough.
 */
export async function* inParallel<T>(
  count: number,
  job: (run: WorkerClient['run'], index: number) => Promise<T>,
  signal: AbortSignal,
): AsyncGenerator<T, void, void> {
  let next = 0;
  for (const until = Date.now() + WORTH_WORKERS_MS; next < count && Date.now() < until; next++)
    yield await job((task) => jobWorker.run(task, signal), next);
  if (next >= count) return;

  const ended = new AbortController();
  const end = (): void => ended.abort();
  const workers = Array.from(
    { length: Math.min(navigator.hardwareConcurrency, MOST_WORKERS) },
    () => new WorkerClient(),
  );
  const answers: Promise<T>[] = [];
  signal.throwIfAborted();
  signal.addEventListener('abort', end);
  try {
    while (next < count || answers.length > 0) {
      for (; next < count && answers.length < AHEAD * workers.length; next++) {
        const worker = workers[next % workers.length];
        const answer = job((task) => worker.run(task, ended.signal), next);
        // A failure is thrown when its turn comes, if it ever does.
        answer.catch(() => {});
        answers.push(answer);
      }
      yield await answers.shift()!;
    }
  } finally {
    signal.removeEventListener('abort', end);
    end();
    for (const worker of workers) worker.close();
  }
}
