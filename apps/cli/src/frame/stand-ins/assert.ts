// Stands in for `assert` in the bundle. yargs uses two of its functions, and the real module takes 6 ms to load.

export function strictEqual(actual: unknown, expected: unknown, message?: string): void {
  if (actual !== expected) throw new Error(message ?? 'yargs found two values unequal');
}

export function notStrictEqual(actual: unknown, expected: unknown, message?: string): void {
  if (actual === expected) throw new Error(message ?? 'yargs found two values equal');
}
