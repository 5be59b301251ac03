/** A value, or the reason why there is none. Bad input is returned as data, so it can cross a worker boundary. */
export type Result<T> = { ok: true; value: T } | { ok: false; error: string };

/** A result that holds a value. */
export function success<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** A result that says what went wrong. */
export function failure<T = never>(error: string): Result<T> {
  return { ok: false, error };
}

/** The value of a result that is expected to have one. Throws its error as a `RangeError`. */
export function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new RangeError(result.error);
  return result.value;
}
