import { parseRun, runSchema } from '@deduce/bench';
import { failure, type Result, success } from '@deduce/core';
import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { kept } from '../storage/kept.ts';

/** The runs share a small store with the games in progress. */
export const MOST_RUNS = 20;
const MOST_BYTES = 100_000;

const entrySchema = v.object({
  added: v.number(),
  /** The name of the file that it was opened from. */
  file: v.optional(v.string()),
  run: runSchema,
});

/** A finished run, made here or opened. */
export type KeptRun = v.InferOutput<typeof entrySchema>;

const store = kept('bench', v.record(v.string(), v.optional(entrySchema)));

/** The latest first. */
export const runs = computed(() =>
  Object.values(store.current.value)
    .filter((entry) => entry !== undefined)
    .toSorted((a, b) => b.added - a.added),
);

export function forget({ added }: KeptRun): void {
  store.change({ [added]: undefined });
}

/** The runs that have had to make room since the page was loaded. They can still be downloaded. */
export const displaced = signal<readonly KeptRun[]>([]);

export function keep(entry: KeptRun): void {
  store.change({ [entry.added]: entry });
  const oldest = runs.peek().slice(MOST_RUNS);
  oldest.forEach(forget);
  displaced.value = [...displaced.peek().filter(({ added }) => added !== entry.added), ...oldest];
}

export async function openRun(file: File): Promise<Result<KeptRun>> {
  if (file.size > MOST_BYTES)
    return failure(`it is over ${MOST_BYTES / 1000} kB, which is more than a kept run may be`);
  const run = parseRun(await file.text());
  return run.ok ? success({ added: Date.now(), file: file.name, run: run.value }) : run;
}
