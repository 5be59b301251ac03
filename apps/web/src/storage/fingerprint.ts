import { Random } from '@deduce/core';

/** A short name for plain data: the same for equal data, and all but surely different otherwise. */
export function fingerprint(data: unknown): string {
  const random = new Random(JSON.stringify(data));
  return [0, 1].map(() => random.below(36 ** 5).toString(36)).join('');
}
