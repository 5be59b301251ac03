import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { type Api, api } from '@deduce/worker';
import type { Remote } from 'comlink';
import type { Thread } from './thread.ts';

/** Starting threads takes about this long, so less work than this is done without them. */
const WORTH_THREADS_MS = 100;
/** Long enough to hide the cost of a message, and short enough for an even load and a prompt Ctrl+C. */
const TASK_MS = 20;
const MAX_TASK_SIZE = 2048;

/** The worker API, here or on a thread. */
export type AnyApi = Api | Remote<Api>;

/** Runs tasks, on threads once there is enough to do, and hands on their results in order. */
export class Pool {
  /** How many items the next task should hold. It follows the time that earlier tasks took. */
  taskSize = 1;
  private readonly jobs: number;
  private readonly patienceMs: number;
  private threads: { thread: Thread; load: number }[] = [];
  private spentMs = 0;
  /** The tasks whose results have not all been handed on, oldest first. */
  private readonly pending: Promise<void>[] = [];

  /** With `isSlow`, even one task may take long, so none runs on this thread. */
  constructor(jobs: number | undefined, isSlow: boolean = false) {
    this.jobs = jobs ?? availableParallelism();
    this.patienceMs = isSlow ? -1 : this.jobs === 1 ? Infinity : jobs === undefined ? WORTH_THREADS_MS : TASK_MS;
  }

  /** Starts a task of `size` items. Resolves when there is room for another. */
  async submit<T>(size: number, task: (api: AnyApi) => Promise<T>, take: (result: T) => Promise<void>): Promise<void> {
    if (this.threads.length === 0 && this.spentMs > this.patienceMs) {
      const { startThread } = await import('./thread.ts');
      this.threads = Array.from({ length: this.jobs }, () => ({ thread: startThread(), load: 0 }));
    }
    const done = Promise.all([this.run(size, task), this.pending.at(-1)]).then(([result]) => take(result));
    this.pending.push(done);
    while (this.pending.length > 3 * this.threads.length) await this.pending.shift();
    // Signals and timers get their turn only when this thread yields.
    if (this.threads.length === 0 && this.spentMs > TASK_MS) await setImmediate();
  }

  /** Waits until every result has been handed on. */
  async drain(): Promise<void> {
    await this.pending.splice(0).at(-1);
  }

  private async run<T>(size: number, task: (api: AnyApi) => Promise<T>): Promise<T> {
    const idlest = this.threads.toSorted((a, b) => a.load - b.load).at(0);
    const turns = idlest === undefined ? 1 : ++idlest.load;
    const start = process.uptime();
    const result = await (idlest === undefined ? task(api) : idlest.thread.run(task));
    const elapsed = (1000 * (process.uptime() - start)) / turns;
    if (idlest !== undefined) idlest.load--;
    this.spentMs += elapsed;
    if (size >= this.taskSize || elapsed > TASK_MS) {
      this.taskSize = Math.max(1, Math.min(4 * size, MAX_TASK_SIZE, Math.floor((size * TASK_MS) / elapsed)));
    }
    return result;
  }
}
