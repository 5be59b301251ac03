/** A figure, and how far from it the truth may be, with 99% confidence. */
export interface Estimate {
  value: number;
  margin: number;
}

/** Fewer values than this say nothing of their own noise. */
export const FEWEST_VALUES = 4;

/** The share of the values that is set aside at each end, as a pause or a compilation spoils a few. */
const TRIM = 0.2;

/** Student's t at 99%, two-sided, from one degree of freedom up. */
const STUDENT = [63.7, 9.92, 5.84, 4.6, 4.03, 3.71, 3.5, 3.36, 3.25, 3.17, 3.11, 3.05, 3.01, 2.98, 2.95, 2.92, 2.9];

function sorted(values: readonly number[]): number[] {
  return values.toSorted((a, b) => a - b);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function medianOf(values: readonly number[]): number {
  const order = sorted(values);
  const last = order.length - 1;
  return (order[Math.floor(last / 2)] + order[Math.ceil(last / 2)]) / 2;
}

/** The trimmed mean of `FEWEST_VALUES` or more, with Yuen's interval. */
export function estimateOf(values: readonly number[]): Estimate {
  const cut = Math.floor(values.length * TRIM);
  const middle = sorted(values).slice(cut, values.length - cut);
  const count = middle.length;
  const clamped = values.map((value) => Math.min(Math.max(value, middle[0]), middle[count - 1]));
  const centre = sum(clamped) / clamped.length;
  const squares = sum(clamped.map((value) => (value - centre) ** 2));
  const student = STUDENT[Math.min(count - 1, STUDENT.length) - 1];
  return { value: sum(middle) / count, margin: student * Math.sqrt(squares / (count * (count - 1))) };
}
