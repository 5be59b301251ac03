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
const PATIENCE = 2;
/** The noise that is assumed of a lone sample, which is cold. Two or three, too few to show their own, share it. */
const LONE_NOISE = Math.log(2.5);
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
  /** A checksum of the puzzles, when they came from a file. */
  inputs?: string;
  rows: (Timing | Disqualified)[];
}

interface Entrant {
  contender: Contender;
  count: number;
  wanted: number;
  samples: Sample[];
  /** For each sample, the time of the reference job around it. */
  references: number[];
  error?: string;
}

/** Runs more and more items until two runs in a row are long enough. That warms the contender up, too. */
async function calibrate(entrant: Entrant, batch: number, effort: number, samples: number): Promise<void> {
  const { contender } = entrant;
  const target = Math.max(SAMPLE_SECONDS * effort, contender.minSeconds ?? 0);
  const { maxCount = Infinity } = contender;
  const most = contender.minSeconds === undefined ? samples : Math.min(samples, SAMPLES);
  for (let longEnough = 0; longEnough < 2;) {
    const sample = await contender.time(entrant.count);
    if (entrant.count === batch) {
      entrant.wanted = Math.min(most, Math.floor((PATIENCE * most * target) / Math.max(sample.seconds, target)));
      if (entrant.wanted === 0) {
        entrant.samples.push(sample);
        entrant.references.push(timeReference());
        return;
      }
    } else entrant.wanted = most;
    if (sample.seconds >= 0.7 * target || entrant.count >= maxCount) longEnough++;
    else {
      const growth = target / Math.max(sample.seconds, target / MAX_GROWTH);
      entrant.count = Math.ceil(Math.min(entrant.count * growth, maxCount) / batch) * batch;
      longEnough = 0;
    }
  }
}

function rowOf({ contender, count, samples, references, error }: Entrant, luck: number): Timing | Disqualified {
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
        : { value: medianOf(ratios), margin: LONE_NOISE / ratios.length };
    row.reference = { seconds: median * Math.exp(value), noise: Math.hypot(margin, Math.log(luck)) };
  }
  return row;
}

/**
 * Warms each contender up, then takes samples of each in turn, so that a change in the machine's speed falls on all
 * alike. A fixed job is timed between them, so that another run can be compared. `effort` multiplies the
 * length of a sample.
 */
export async function measure(trial: Trial, effort: number = 1, samples: number = SAMPLES): Promise<Measurement> {
  const { id, title, inputs, batch = 1, luck = 1, contenders } = trial;
  if (!(effort > 0 && effort < Infinity)) throw new RangeError(`the effort ${effort} is not a positive number`);
  if (!(Number.isInteger(samples) && samples > 0)) throw new RangeError(`${samples} samples cannot be taken`);
  const entrants = contenders.map((contender): Entrant => ({
    contender,
    count: batch,
    wanted: samples,
    samples: [],
    references: [],
  }));
  const forEachEntrant = async (step: (entrant: Entrant) => Promise<void>): Promise<void> => {
    for (const entrant of entrants.filter(({ error }) => error === undefined)) {
      await step(entrant).catch((error: unknown) => {
        entrant.error = error instanceof Error ? error.message : String(error);
      });
    }
  };
  await forEachEntrant((entrant) => calibrate(entrant, batch, effort, samples));
  let reference = timeReference();
  for (let round = 0; round < samples; round++) {
    await forEachEntrant(async (entrant) => {
      if (round >= entrant.wanted) return;
      const before = reference;
      entrant.samples.push(await entrant.contender.time(entrant.count));
      reference = timeReference();
      entrant.references.push(Math.sqrt(before * reference));
    });
  }
  return { id, title, ...(inputs !== undefined && { inputs }), rows: entrants.map((entrant) => rowOf(entrant, luck)) };
}
