import { Random } from '@deduce/core';

/** A short name for plain data: the same for equal data, and all but surely different otherwise. */
export function fingerprint(data: unknown): string {
  const random = new Random(JSON.stringify(data));
  return [0, 1].map(() => random.below(36 ** 5).toString(36)).join('');
}

/** JSON with each object's keys sorted, so that data gives one text however it was put together. */
export function sortedJson(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) =>
    value instanceof Object && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
