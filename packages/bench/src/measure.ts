import { timeReference } from './reference.ts';
import { estimateOf, FEWEST_VALUES, medianOf } from './statistics.ts';
import type { Contender, Sample, Trial } from './trial.ts';

/** How long a sample lasts at an effort of 1. */
const SAMPLE_SECONDS = 0.035;
/** The usual number, and the most of a contender that is costly to start. */
export const SAMPLES = 5;
/** A run that may be compared with another needs more, to know its own noise. */
export const SAMPLES_TO_KEEP = 20;
/** A job so long that one item overruns a sample gets this many times the usual time in all, and so fewer samples. */
const LONG_JOB_ALLOWANCE = 2;
/** The noise that is assumed of a lone sample, which is cold. Two or three, too few to show their own, share it. */
const ONE_SAMPLE_NOISE = Math.log(2.5);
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
  /** Set for a peer, whose time includes reading and printing text. */
  process?: true;
  /**
   * What a fixed job took at the machine's speed of the median, and the uncertainty of the one time over the other, as
   * a natural logarithm.
   */
  reference?: { seconds: number; noise: number };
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
  /** The name of the file that the puzzles came from, and their checksum. */
  file?: string;
  inputs?: string;
  rows: (Timing | Disqualified)[];
}

interface Sampling {
  contender: Contender;
  count: number;
  wanted: number;
  samples: Sample[];
  /** For each sample, the time of the reference job around it. */
  references: number[];
  error?: string;
}

/** Runs more and more items until two runs in a row are long enough. That warms the contender up, too. */
async function calibrate(sampling: Sampling, batch: number, effort: number, samples: number): Promise<void> {
  const { contender } = sampling;
  const target = Math.max(SAMPLE_SECONDS * effort, contender.minSeconds ?? 0);
  const { maxCount = Infinity } = contender;
  const most = contender.minSeconds === undefined ? samples : Math.min(samples, SAMPLES);
  for (let longEnough = 0; longEnough < 2;) {
    const sample = await contender.time(sampling.count);
    if (sampling.count === batch) {
      sampling.wanted = Math.min(
        most,
        Math.floor((LONG_JOB_ALLOWANCE * most * target) / Math.max(sample.seconds, target)),
      );
      if (sampling.wanted === 0) {
        sampling.samples.push(sample);
        sampling.references.push(timeReference());
        return;
      }
    } else sampling.wanted = most;
    if (sample.seconds >= 0.7 * target || sampling.count >= maxCount) longEnough++;
    else {
      const growth = target / Math.max(sample.seconds, target / MAX_GROWTH);
      sampling.count = Math.ceil(Math.min(sampling.count * growth, maxCount) / batch) * batch;
      longEnough = 0;
    }
  }
}

function rowOf({ contender, count, samples, references, error }: Sampling, noiseFactor: number): Timing | Disqualified {
  const { name } = contender;
  if (error !== undefined) return { name, error };
  const times = samples.map(({ seconds }) => seconds / count);
  const [median, min, max] = [medianOf(times), Math.min(...times), Math.max(...times)];
  if (min <= 0) return { name, error: 'too quick to time' };
  const checked = samples.every((sample) => sample.checked);
  const row: Timing = { name, median, min, max, samples: times.length, count, checked };
  if (contender.isProcess === true) row.process = true;
  if (Math.min(...references) > 0) {
    const ratios = references.map((seconds, index) => Math.log(seconds / times[index]));
    const { value, margin } =
      ratios.length >= FEWEST_VALUES
        ? estimateOf(ratios)
        : { value: medianOf(ratios), margin: ONE_SAMPLE_NOISE / ratios.length };
    row.reference = { seconds: median * Math.exp(value), noise: Math.hypot(margin, Math.log(noiseFactor)) };
  }
  return row;
}

/**
 * Warms each contender up, then takes samples of each in turn, so that a change in the machine's speed falls on all
 * alike. A fixed job is timed between them, so that another run can be compared. `effort` multiplies the
 * length of a sample.
 */
export async function measure(trial: Trial, effort: number = 1, samples: number = SAMPLES): Promise<Measurement> {
  const { id, title, file, inputs, batch = 1, noiseFactor = 1, contenders } = trial;
  if (!(effort > 0 && effort < Infinity)) throw new RangeError(`the effort ${effort} is not a positive number`);
  if (!(Number.isInteger(samples) && samples > 0)) throw new RangeError(`${samples} samples cannot be taken`);
  const samplings = contenders.map((contender): Sampling => ({
    contender,
    count: batch,
    wanted: samples,
    samples: [],
    references: [],
  }));
  const forEachSampling = async (step: (sampling: Sampling) => Promise<void>): Promise<void> => {
    for (const sampling of samplings.filter(({ error }) => error === undefined)) {
      await step(sampling).catch((error: unknown) => {
        sampling.error = error instanceof Error ? error.message : String(error);
      });
    }
  };
  await forEachSampling((sampling) => calibrate(sampling, batch, effort, samples));
  let reference = timeReference();
  for (let round = 0; round < samples; round++) {
    await forEachSampling(async (sampling) => {
      if (round >= sampling.wanted) return;
      const before = reference;
      sampling.samples.push(await sampling.contender.time(sampling.count));
      reference = timeReference();
      sampling.references.push(Math.sqrt(before * reference));
    });
  }
  return {
    id,
    title,
    ...(inputs !== undefined && { file, inputs }),
    rows: samplings.map((sampling) => rowOf(sampling, noiseFactor)),
  };
}
