import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { type Api, api } from '@deduce/worker';
import type { Remote } from 'comlink';
import { exitWith } from './exit.ts';
import type { Thread } from './thread.ts';

/**
 * What the items are like. The coach's are mostly quick, but each thread must first compile it. A `slow` one may take
 * seconds, so even one job gets a thread, as this one must print and show progress.
 */
export type Pace = 'quick' | 'coached' | 'slow';

/** Getting a thread up to speed takes about this long, so a shorter run does without. */
const WORTH_THREADS_MS: Record<Pace, number> = { quick: 100, coached: 600, slow: 100 };
/** Long enough to hide the cost of a message, and short enough for an even load. */
const TASK_MS = 20;
/** A task that has run this long has met slow items, and should give back those that it has not begun. */
export const PATIENCE_MS = 5 * TASK_MS;
/** More than one read of a file holds, so that a batch of quick puzzles is not cut up and copied. */
const MAX_TASK_SIZE = 4096;
/** Quick tasks are sent ahead, so that a thread never waits for this one. */
const QUEUE_DEPTH = 3;
/** How much each thread may run ahead of the output, which is the back-pressure. */
const AHEAD = { tasks: 32, items: QUEUE_DEPTH * MAX_TASK_SIZE };

/** The first `count` items of a task, at least one, and how to hand on their results. */
export interface Done {
  count: number;
  handOn(): Promise<void>;
}

/**
 * Does items `start` to `end - 1`, or some of the first, with the worker API. On the main thread it `isQuickOnly`:
 * it does nothing rather than begin an item that may take seconds.
 */
export type Work = (
  api: Api | Remote<Api>,
  start: number,
  end: number,
  isQuickOnly: boolean,
) => Promise<Done | undefined>;

interface Task {
  work: Work;
  start: number;
  end: number;
  isStarted: boolean;
  done?: Done;
}

interface Runner {
  /** Absent for this thread. */
  thread?: Promise<Thread>;
  load: number;
}

/** Cuts work into tasks, runs them on threads once there is enough to do, and hands on their results in order. */
export class Pool {
  private readonly jobs: number;
  private readonly warmUpMs: number;
  private readonly pace: Pace;
  /** All that has not been handed on, in order. */
  private readonly tasks: Task[] = [];
  private runners: Runner[] = [{ load: 0 }];
  private maxRunners = 1;
  private hasBegun = false;
  private isAbandoned = false;
  /** It follows the time that earlier tasks took. */
  private taskSize = 1;
  private isHandingOn = false;
  private onChange = (): void => {};

  constructor(jobs: number | undefined, pace: Pace) {
    this.jobs = jobs ?? availableParallelism();
    this.warmUpMs = jobs === undefined ? WORTH_THREADS_MS[pace] : TASK_MS;
    this.pace = pace;
  }

  /** Adds `count` items. Resolves when all are under way. */
  async add(count: number, work: Work): Promise<void> {
    if (!this.hasBegun && (this.jobs > 1 || this.pace === 'slow'))
      setTimeout(() => this.useAllThreads(), this.warmUpMs);
    this.hasBegun = true;
    if (count > 0) this.tasks.push({ work, start: 0, end: count, isStarted: false });
    this.advance();
    await this.until(() => this.tasks.every(({ isStarted }) => isStarted));
  }

  /** Resolves when every result has been handed on. */
  drain(): Promise<void> {
    return this.until(() => this.tasks.length === 0);
  }

  /** Gives back the memory of the threads, for a command that has more to do once the pool is drained. */
  async close(): Promise<void> {
    await Promise.all(this.runners.map(async ({ thread }) => (await thread)?.stop()));
  }

  /** Stops waiting for the work that is left, which ends with the process. */
  abandon(): void {
    this.isAbandoned = true;
    this.onChange();
  }

  private async until(isMet: () => boolean): Promise<void> {
    while (!this.isAbandoned && !isMet()) await new Promise<void>((resolve) => (this.onChange = resolve));
  }

  private useAllThreads(): void {
    this.maxRunners = this.jobs;
    if (this.pace === 'slow') this.leaveToThreads();
    this.advance();
  }

  /** This thread is one of the jobs while items are quick, which saves starting another. Slow ones would hold up the rest. */
  private leaveToThreads(): void {
    this.runners = this.runners.filter(({ thread }) => thread !== undefined);
  }

  /** Does whatever has become possible. */
  private advance(): void {
    if (this.isAbandoned) return;
    const done = this.tasks.at(0)?.done;
    if (done !== undefined && !this.isHandingOn) this.handOn(done).catch(exitWith);
    for (let task, runner; (task = this.nextTask()) && (runner = this.freeRunner());)
      this.run(task, runner).catch(exitWith);
    this.onChange();
  }

  /** The first task that has not started, unless it is too far ahead of the output. */
  private nextTask(): Task | undefined {
    let items = 0;
    for (const task of this.tasks.slice(0, AHEAD.tasks * this.maxRunners)) {
      if (!task.isStarted) return items < AHEAD.items * this.maxRunners ? task : undefined;
      items += task.end - task.start;
    }
    return undefined;
  }

  private freeRunner(): Runner | undefined {
    if (this.maxRunners > 1 && this.taskSize === 1) this.leaveToThreads();
    if (this.runners.length < this.maxRunners && this.runners.every(({ load }) => load > 0))
      this.runners.push({ thread: import('./thread.ts').then(({ startThread }) => startThread()), load: 0 });
    const depth = this.taskSize > 1 ? QUEUE_DEPTH : 1;
    return this.runners
      .filter(({ thread, load }) => load < (thread === undefined ? 1 : depth))
      .sort((one, other) => one.load - other.load)
      .at(0);
  }

  /** Leaves a task with at most `size` items. The others wait behind it. */
  private shorten(task: Task, size: number): void {
    const cut = task.start + size;
    if (cut >= task.end) return;
    this.tasks.splice(this.tasks.indexOf(task) + 1, 0, { ...task, start: cut, isStarted: false });
    task.end = cut;
  }

  private async run(task: Task, runner: Runner): Promise<void> {
    this.shorten(task, this.taskSize);
    task.isStarted = true;
    const { work, start, end } = task;
    const turns = ++runner.load;
    // Timers and streams get their turn only when this thread yields.
    const thread = await (runner.thread ?? setImmediate());
    const began = process.uptime();
    const done = await (thread ? thread.run((remote) => work(remote, start, end, false)) : work(api, start, end, true));
    runner.load--;
    if (done === undefined) {
      task.isStarted = false;
      this.leaveToThreads();
      return this.useAllThreads();
    }
    this.resize(end - start, done.count, (1000 * (process.uptime() - began)) / turns);
    this.shorten(task, done.count);
    task.done = done;
    this.advance();
  }

  private resize(size: number, count: number, elapsedMs: number): void {
    if (count < size) this.taskSize = 1;
    else if (size >= this.taskSize || elapsedMs > TASK_MS)
      this.taskSize = Math.max(1, Math.min(4 * size, MAX_TASK_SIZE, Math.floor((size * TASK_MS) / elapsedMs)));
  }

  private async handOn(done: Done): Promise<void> {
    this.isHandingOn = true;
    await done.handOn();
    this.isHandingOn = false;
    this.tasks.shift();
    this.advance();
  }
}
