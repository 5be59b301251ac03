import { UsageError } from './exit.ts';

/** The `--json` flag. */
export const JSON_OPTION = { type: 'boolean', describe: 'Print JSON Lines' } as const;

/** An option whose value stays text. */
export function textOption(describe: string): { type: 'string'; requiresArg: true; describe: string } {
  return { type: 'string', requiresArg: true, describe };
}

/** An option whose value is a whole number from `min` to `max`. */
export function wholeNumberOption(
  name: string,
  describe: string,
  min: number,
  max: number = Number.MAX_SAFE_INTEGER,
): { requiresArg: true; describe: string; coerce: (value: unknown) => number } {
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  return {
    requiresArg: true,
    describe,
    coerce(value: unknown): number {
      const number = /^\d+$/u.test(String(value)) ? Number(value) : Number.NaN;
      if (number >= min && number <= max) return number;
      throw new UsageError(`--${name} needs a whole number ${range}, not "${String(value)}"`);
    },
  };
}

/** The `--jobs` option. */
export const JOBS_OPTION = wholeNumberOption(
  'jobs',
  'Threads; by default all cores, once there is enough to do',
  1,
  256,
);
