import type { Contender, Sample, Trial } from './trial.ts';

/** How long a sample lasts at an effort of 1. */
const SAMPLE_SECONDS = 0.035;
const SAMPLES = 5;
/** A job so long that one item overruns a sample gets this many samples' worth of time, and so fewer samples. */
const PATIENCE = 10;
const MAX_GROWTH = 8;

/** How fast one contender was. Times are seconds an item. */
export interface Timing {
  name: string;
  median: number;
  min: number;
  max: number;
  samples: number;
  /** The items in each sample. */
  count: number;
  /** Whether its answers were checked. */
  checked: boolean;
}

/** A contender that gave a wrong answer, or could not run. It gets no figure. */
export interface Disqualified {
  name: string;
  error: string;
}

/** The outcome of a trial: a row for each contender, in order. */
export interface Measurement {
  id: string;
  title: string;
  rows: (Timing | Disqualified)[];
}

interface Run {
  contender: Contender;
  count: number;
  wanted: number;
  samples: Sample[];
  error?: string;
}

/** Runs more and more items until two runs in a row are long enough. That warms the contender up, too. */
async function calibrate(run: Run, batch: number, effort: number): Promise<void> {
  const { contender } = run;
  const target = Math.max(SAMPLE_SECONDS * effort, contender.minSeconds ?? 0);
  const { maxCount = Infinity } = contender;
  for (let longEnough = 0; longEnough < 2;) {
    const sample = await contender.time(run.count);
    if (run.count === batch) {
      run.wanted = Math.min(SAMPLES, Math.floor((PATIENCE * target) / Math.max(sample.seconds, target)));
      if (run.wanted === 0) {
        run.samples.push(sample);
        return;
      }
    } else run.wanted = SAMPLES;
    if (sample.seconds >= 0.7 * target || run.count >= maxCount) longEnough++;
    else {
      const growth = target / Math.max(sample.seconds, target / MAX_GROWTH);
      run.count = Math.ceil(Math.min(run.count * growth, maxCount) / batch) * batch;
      longEnough = 0;
    }
  }
}

function rowOf({ contender: { name }, count, samples, error }: Run): Timing | Disqualified {
  if (error !== undefined) return { name, error };
  const times = samples.map(({ seconds }) => seconds / count).sort((a, b) => a - b);
  if (times[0] <= 0) return { name, error: 'too quick to time' };
  const last = times.length - 1;
  const median = (times[Math.floor(last / 2)] + times[Math.ceil(last / 2)]) / 2;
  const checked = samples.every((sample) => sample.checked);
  return { name, median, min: times[0], max: times[last], samples: times.length, count, checked };
}

/**
 * Warms each contender up, then takes five samples of each in turn, so that a change in the machine's speed falls on
 * all alike. `effort` multiplies the length of a sample.
 */
export async function measure({ id, title, batch = 1, contenders }: Trial, effort: number = 1): Promise<Measurement> {
  if (!(effort > 0 && effort < Infinity)) throw new RangeError(`the effort ${effort} is not a positive number`);
  const runs = contenders.map((contender): Run => ({ contender, count: batch, wanted: SAMPLES, samples: [] }));
  const forEachRun = async (step: (run: Run) => Promise<void>): Promise<void> => {
    for (const run of runs.filter(({ error }) => error === undefined)) {
      await step(run).catch((error: unknown) => {
        run.error = error instanceof Error ? error.message : String(error);
      });
    }
  };
  await forEachRun((run) => calibrate(run, batch, effort));
  for (let round = 0; round < SAMPLES; round++) {
    await forEachRun(async (run) => {
      if (round < run.wanted) run.samples.push(await run.contender.time(run.count));
    });
  }
  return { id, title, rows: runs.map(rowOf) };
}
