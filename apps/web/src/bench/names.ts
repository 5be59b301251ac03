import type { Run } from '@deduce/bench';

/** The families of workloads, as `--only` names them. */
export const NAMES: Record<string, string> = {
  scan: 'AutoScan',
  solve: 'Solve',
  count: 'Count',
  sparse: 'Slowest board',
  generate: 'Generate',
  rate: 'Rate',
  hint: 'Hint',
  deal: 'Deal a level',
  variants: 'Other rules',
  mastermind: 'Mastermind',
  worker: 'Worker',
};

const MOST_NAMED = 3;

function listOf(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  const more = distinct.length - MOST_NAMED;
  return distinct.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** What tells a run from the others: the JSON that it was opened from, its puzzles, its workloads, and when and where it ran. */
export function nameOf({ file, run: { date, runtime, results } }: { file?: string; run: Run }): string {
  const families = results.map(({ id }) => id.split('/')[0]);
  const isAll = Object.keys(NAMES).every((family) => families.includes(family));
  const workloads = isAll
    ? 'All workloads'
    : listOf(families.map((family) => (Object.hasOwn(NAMES, family) ? NAMES[family] : family)));
  const puzzles = listOf(results.flatMap((result) => result.file ?? []));
  const style = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit', second: '2-digit' } as const;
  const when = date === undefined ? undefined : new Date(date).toLocaleString('en-GB', style);
  return [file, puzzles, workloads, when, runtime].filter(Boolean).join(' · ');
}
