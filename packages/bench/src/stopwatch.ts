import type { Contender, Sample } from './trial.ts';

declare const performance: { now(): number };

/** Seconds on a clock that only goes forward. */
export function now(): number {
  return performance.now() / 1000;
}

let workClock = now;

/** Times work by another clock than the wall's, such as the process's CPU time. It counts in seconds. */
export function setWorkClock(clock: () => number): void {
  workClock = clock;
}

/** The seconds that some work takes, and what it gives. */
export function stopwatch<T>(work: () => T): [seconds: number, answer: T] {
  const start = workClock();
  const answer = work();
  return [workClock() - start, answer];
}

/** A contender that answers the inputs in turn, round and round, and then has each answer checked. */
export function contenderOf<Input, Answer>(
  name: string,
  inputs: readonly Input[],
  answer: (input: Input) => Answer,
  check: (answer: Answer, input: Input) => void,
): Contender {
  return {
    name,
    time(count: number): Sample {
      const asked = Array.from({ length: count }, (_, index) => inputs[index % inputs.length]);
      const [seconds, answers] = stopwatch(() => asked.map((input) => answer(input)));
      answers.forEach((given, index) => check(given, asked[index]));
      return { seconds, checked: true };
    },
  };
}

/** The share of the inputs that `slowest` times again in each round. */
const RETIMED_SHARE = 1 / 8;

/**
 * The input that takes longest. The slowest are timed again in rounds, and each keeps its best time, so that neither
 * a cold start nor a pause of the machine picks the winner.
 */
export function slowest<Input>(inputs: readonly Input[], work: (input: Input) => unknown): Input {
  let field = inputs.map((input) => ({ input, seconds: Infinity }));
  while (field.length > 1) {
    for (const entry of field) {
      const start = now();
      work(entry.input);
      entry.seconds = Math.min(entry.seconds, now() - start);
    }
    field.sort((a, b) => b.seconds - a.seconds);
    field = field.slice(0, field.length > 4 ? Math.max(4, Math.floor(field.length * RETIMED_SHARE)) : 1);
  }
  return field[0].input;
}
