import { now, stopwatch } from './stopwatch.ts';

/*
 * A fixed job that is timed between samples, to tell how fast the machine is at that moment. It uses no other code of
 * ours. Kept runs are compared through it, so it must never change.
 */

const SIZE = 8;
const FULL = (1 << SIZE) - 1;
const PASSES = 12;
const WORDS = 1024;
/** The job is short, and is repeated for this long so that a browser's coarse clock can time it. */
const SECONDS = 0.005;
/** The compiler has done with the job after about half as many calls. Until then it is a fifth slower. */
const WARM_UPS = 300;

const words = new Int32Array(WORDS);
let isWarm = false;

/** The eight queens: calls and branches, as in a search. */
function queens(columns: number, left: number, right: number): number {
  if (columns === FULL) return 1;
  let found = 0;
  for (let open = FULL & ~(columns | left | right); open !== 0; open &= open - 1) {
    const bit = open & -open;
    found += queens(columns | bit, (left | bit) << 1, (right | bit) >> 1);
  }
  return found;
}

/** Loads, stores and arithmetic with no branch to miss, as in a scan. */
function stir(seed: number): void {
  for (let pass = 0; pass < PASSES; pass++) {
    for (let index = 0; index < WORDS; index++) {
      const word = words[index] + words[(index + 397) & (WORDS - 1)] + seed;
      words[index] = word ^ (word << 13) ^ (word >>> 7);
    }
  }
}

function jobs(): void {
  for (let job = 0; job < 16; job++) stir(queens(0, 0, 0));
}

/** CPU time takes in other threads, such as the garbage collector's, and wall time other processes. The less is truer. */
function timeJobs(): number {
  const start = now();
  let [seconds, count] = [0, 0];
  for (; seconds < SECONDS && count < 1000; count++) seconds += stopwatch(jobs)[0];
  return Math.min(seconds, now() - start) / count;
}

/** The seconds that the reference job takes now. */
export function timeReference(): number {
  for (let left = isWarm ? 0 : WARM_UPS; left > 0; left--) jobs();
  isWarm = true;
  return timeJobs();
}
