import type { Change } from './compare.ts';
import type { Measurement, Timing } from './measure.ts';

/** A timing in words, each to three significant digits. */
export interface Figures {
  /** Of one item: `1.25 µs`. */
  time: string;
  /** Items a second: `800,000`. */
  rate: string;
  /** Half the range of the samples, against their median: `±3%`. Or `1 run`. */
  spread: string;
  /** Against the first row of the trial: `12.5× slower`. Empty for that row. */
  comparison: string;
}

const UNITS = [
  ['s', 1],
  ['ms', 1e-3],
  ['µs', 1e-6],
  ['ns', 1e-9],
] as const;

function rounded(value: number): string {
  return value.toLocaleString('en', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
}

function duration(seconds: number): string {
  const [name, size] = UNITS.find(([, unit]) => Number(seconds.toPrecision(3)) >= unit) ?? UNITS[3];
  return `${rounded(seconds / size)} ${name}`;
}

function comparison(row: Timing, first: Measurement['rows'][number]): string {
  if (row === first || 'error' in first) return '';
  const ratio = row.median / first.median;
  return ratio >= 1 ? `${rounded(ratio)}× slower` : `${rounded(1 / ratio)}× faster`;
}

/** The figures of one row of a measurement, as the table and the chart show them. */
export function figuresOf(row: Timing, { rows }: Measurement): Figures {
  return {
    time: duration(row.median),
    rate: rounded(1 / row.median),
    spread: row.samples === 1 ? '1 run' : `±${Math.round((50 * (row.max - row.min)) / row.median)}%`,
    comparison: comparison(row, rows[0]),
  };
}

/** A change in words. */
export interface ChangeFigures {
  /** Of one item, as measured. */
  before: string;
  after: string;
  /** From the one to the other: `+45%`. */
  measured: string;
  /** The same, corrected for how fast the machine was running: `+31%`. */
  change: string;
  /** Its uncertainty: `+22% to +40%`. */
  range: string;
  verdict: 'faster' | 'slower' | 'the same';
}

function percent(ratio: number): string {
  return (ratio - 1).toLocaleString('en', { style: 'percent', signDisplay: 'exceptZero' });
}

/** The figures of one row of a comparison, as the command and the page show them. */
export function changeFiguresOf({ before, after, ratio, low, high, verdict }: Change): ChangeFigures {
  return {
    before: duration(before),
    after: duration(after),
    measured: percent(after / before),
    change: percent(ratio),
    range: `${percent(low)} to ${percent(high)}`,
    verdict: verdict === 'same' ? 'the same' : verdict,
  };
}

/** How many changes there are of each verdict: `1 faster, 0 slower, 4 the same`. */
export function tallyOf(changes: readonly Change[]): string {
  const count = (verdict: Change['verdict']): number => changes.filter((each) => each.verdict === verdict).length;
  return `${count('faster')} faster, ${count('slower')} slower, ${count('same')} the same`;
}
