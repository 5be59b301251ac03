/** The strategies that rate each guess by how it splits the possible codes. */
export type Heuristic = 'minimax' | 'expected-size' | 'entropy' | 'most-parts';

const LOG_UNIT = 2 ** 28;

/** `n * log2(n)` in whole units, prime by prime, so that splits of equal entropy get equal sums on every machine. */
function weightedLogs(length: number): Float64Array {
  const logs = new Float64Array(length);
  for (let prime = 2; prime < length; prime++) {
    if (logs[prime] !== 0) continue;
    const log = Math.round(Math.log2(prime) * LOG_UNIT);
    for (let power = prime; power < length; power *= prime) for (let n = power; n < length; n += power) logs[n] += log;
  }
  return logs.map((log, n) => n * log);
}

const MAKERS: Record<Heuristic, (length: number) => Float64Array> = {
  minimax: (length) => new Float64Array(length).map((_, n) => n),
  'expected-size': (length) => new Float64Array(length).map((_, n) => n * n),
  entropy: weightedLogs,
  // The fewer codes share a class with an earlier one, the more classes there are.
  'most-parts': (length) => new Float64Array(length).map((_, n) => Math.max(0, n - 1)),
};

const tables = new Map<Heuristic, Float64Array>();

/** What a class of each size, up to at least `most`, costs. All are whole numbers, and their sums stay exact. */
export function weightsOf(heuristic: Heuristic, most: number): Float64Array {
  let table = tables.get(heuristic);
  if (table === undefined || table.length <= most) tables.set(heuristic, (table = MAKERS[heuristic](most + 1)));
  return table;
}

/** The cost of a split, from the sizes of its classes: the greatest weight for minimax, and otherwise their sum. */
export function costOf(heuristic: Heuristic, weights: Float64Array, sizes: readonly number[]): number {
  return sizes.reduce((cost, size) => (heuristic === 'minimax' ? Math.max(cost, size) : cost + weights[size]), 0);
}
