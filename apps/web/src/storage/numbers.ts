import * as v from 'valibot';

/** The schema of a whole number from `min` to `max`. */
export function whole(min: number = 0, max: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** Milliseconds since 1970, within what a `Date` can hold in any time zone. */
export const timestamp = whole(0, 8.6e15);
