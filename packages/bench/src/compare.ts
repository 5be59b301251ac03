import type { Measurement, Timing } from './measure.ts';
import { ROUND_TRIP } from './round-trip.ts';
import { type Estimate, estimateOf, FEWEST_VALUES, medianOf } from './statistics.ts';

/* Ratios are worked as logarithms, so that twice as slow and twice as fast lie equally far from no change. */

/** What two processes of one build may differ by, in how they were compiled and laid out. No sample of either shows it. */
const PROCESS_NOISE = Math.log(1.05);
/** A busy machine does not slow all code alike, so this share of a correction by the reference job is in doubt. */
const CORRECTION_ERROR = 0.3;

/** The results of the earlier build or run, and those of the later. */
export interface Turn {
  before: readonly Measurement[];
  after: readonly Measurement[];
}

/** How the time of one row has changed. */
export interface Change {
  name: string;
  /** Seconds an item, as measured. */
  before: number;
  after: number;
  /** The later time over the earlier, had the machine kept one speed. The truth lies from `low` to `high`. */
  ratio: number;
  low: number;
  high: number;
  /** `same` when that range holds 1. */
  verdict: 'faster' | 'slower' | 'same';
}

/** A row that has nothing to be compared with. */
export interface Unmatched {
  name: string;
  reason: string;
}

/** The changes in one trial: a row for each of the later results. */
export interface Comparison {
  id: string;
  title: string;
  rows: (Change | Unmatched)[];
}

/** A timing that says how fast the machine was running. No other can be compared. */
type Referenced = Timing & Required<Pick<Timing, 'reference'>>;
type Pair = readonly [before: Referenced, after: Referenced];

function isReferenced(timing: Timing): timing is Referenced {
  return timing.reference !== undefined;
}

function estimateOfPair([before, after]: Pair): Estimate {
  const measured = Math.log(after.median / before.median);
  const drift = Math.log(after.reference.seconds / before.reference.seconds);
  return {
    value: measured - drift,
    margin: Math.hypot(before.reference.noise, after.reference.noise, CORRECTION_ERROR * drift),
  };
}

/** Enough pairs show their noise by how they differ. Otherwise the samples within the last have to. */
function changeOf(name: string, pairs: readonly Pair[]): Change {
  const estimates = pairs.map(estimateOfPair);
  const { value, margin } =
    pairs.length >= FEWEST_VALUES ? estimateOf(estimates.map((each) => each.value)) : estimates[pairs.length - 1];
  const [ratio, low, high] = [value, value - margin - PROCESS_NOISE, value + margin + PROCESS_NOISE].map(Math.exp);
  const [before, after] = [0, 1].map((side) => medianOf(pairs.map((pair) => pair[side].median)));
  return { name, before, after, ratio, low, high, verdict: low > 1 ? 'slower' : high < 1 ? 'faster' : 'same' };
}

/** A file's puzzles are known by their checksum, and built-in ones by the title. */
function isSameJob(one: Measurement, other: Measurement): boolean {
  return one.id === other.id && (one.inputs ?? one.title) === (other.inputs ?? other.title);
}

/** The two timings of a row in one turn, or why there are not two. */
function pairOf({ before, after }: Turn, trial: Measurement, name: string): Pair | string {
  const [earlier, later] = [before, after].map((results) =>
    results.find((each) => isSameJob(each, trial))?.rows.find((row) => row.name === name),
  );
  if (later === undefined || 'error' in later) return 'it has no time now';
  if (earlier !== undefined) {
    if ('error' in earlier) return 'it had no time before';
    if (isReferenced(earlier) && isReferenced(later)) return [earlier, later];
    return 'one of the runs does not record how fast the machine was running';
  }
  const isOtherJob = before.some(({ id }) => id === trial.id) && !before.some((each) => isSameJob(each, trial));
  return isOtherJob ? 'it was timed on other inputs before' : 'it was not timed before';
}

/** Compares two runs, given as one turn, or two builds that were run in turn several times. */
export function compare(turns: readonly Turn[]): Comparison[] {
  return (turns.at(-1)?.after ?? []).map((trial) => ({
    id: trial.id,
    title: trial.title,
    rows: trial.rows.map(({ name }) => {
      const pairs = turns.map((turn) => pairOf(turn, trial, name));
      const reason = pairs.find((pair) => typeof pair === 'string');
      if (reason !== undefined) return { name, reason };
      if (trial.id === ROUND_TRIP && turns.length < FEWEST_VALUES)
        return { name, reason: 'it is mostly waiting, which depends on what else was running' };
      return changeOf(
        name,
        pairs.filter((pair) => typeof pair !== 'string'),
      );
    }),
  }));
}

/** The rows that were compared. */
export function changesIn(comparisons: readonly Comparison[]): Change[] {
  return comparisons.flatMap(({ rows }) => rows.filter((row) => 'ratio' in row));
}
