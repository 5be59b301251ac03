declare const crypto: { getRandomValues(array: Uint32Array): Uint32Array };

/** An unpredictable seed, short enough to type. */
export function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36).padStart(7, '0')).join('');
}
