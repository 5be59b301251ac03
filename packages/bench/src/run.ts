import { failure, type Result, success } from '@deduce/core';
import * as v from 'valibot';
import type { Measurement } from './measure.ts';

/** What `deduce bench --json` prints. A run of the first release has no `version`, `date` or `platform`. */
export interface Run {
  /** Of Deduce. */
  version?: string;
  /** In ISO 8601. */
  date?: string;
  platform?: string;
  cpu: string;
  runtime: string;
  results: Measurement[];
}

const positive = v.pipe(v.number(), v.finite(), v.gtValue(0));
const optionalText = v.optional(v.string());

const disqualified = v.object({ name: v.string(), error: v.string() });
const timing = v.object({
  name: v.string(),
  median: positive,
  min: positive,
  max: positive,
  samples: positive,
  count: v.optional(positive, 1),
  checked: v.optional(v.boolean(), false),
  process: v.optional(v.literal(true)),
  reference: v.optional(v.object({ seconds: positive, noise: v.pipe(v.number(), v.finite()) })),
});
// A union would name no field when a row is neither.
const row = v.lazy((input) => (v.is(disqualified, input) ? disqualified : timing));

/** @internal The schema of a `Run`. */
export const runSchema: v.GenericSchema<unknown, Run> = v.object({
  results: v.array(
    v.object({ id: v.string(), title: v.string(), file: optionalText, inputs: optionalText, rows: v.array(row) }),
  ),
  version: optionalText,
  date: v.optional(
    v.pipe(
      v.string(),
      v.check((date) => !Number.isNaN(Date.parse(date))),
    ),
  ),
  platform: optionalText,
  cpu: v.string(),
  runtime: v.string(),
});

const runText = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('it is empty'),
  v.parseJson(undefined, 'it is not the JSON of one run of `deduce bench --json`'),
  v.check((json) => v.is(v.object({ results: v.unknown() }), json), 'it is JSON, but not from `deduce bench --json`'),
  runSchema,
  v.check(({ results }) => results.length > 0, 'it holds no results'),
);

/** Reads the JSON of a run. */
export function parseRun(json: string): Result<Run> {
  const parsed = v.safeParse(runText, json, { abortEarly: true });
  if (parsed.success) return success(parsed.output);
  const path = v.getDotPath(parsed.issues[0]);
  return failure(path === null ? parsed.issues[0].message : `it is damaged (at ${path})`);
}

/** Why a difference between two runs may say little about the code. */
export function caveatsOf(before: Run, after: Run): string[] {
  return (['cpu', 'runtime', 'platform'] as const)
    .filter((field) => before[field] !== undefined && after[field] !== undefined && before[field] !== after[field])
    .map(
      (field) =>
        `The baseline is from another ${field === 'cpu' ? 'CPU' : field} (${before[field]}, not ${after[field]}), so a change may not be in the code.`,
    );
}
