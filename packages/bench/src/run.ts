import { failure, type Result, success } from '@deduce/core';
import type { Measurement } from './measure.ts';

/** What `deduce bench --json` prints. An older build leaves out `version`, `date` and `platform`. */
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

/** Gives the path to what is wrong with a value, if anything is. */
type Check = (value: unknown, path: string) => string | undefined;

function is(isRight: (value: unknown) => boolean): Check {
  return (value, path) => (isRight(value) ? undefined : path);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function optional(check: Check): Check {
  return (value, path) => (value === undefined ? undefined : check(value, path));
}

function fields(checks: Record<string, Check>): Check {
  return (value, path) =>
    isRecord(value)
      ? Object.entries(checks)
          .map(([name, check]) => check(value[name], `${path}.${name}`))
          .find(Boolean)
      : path;
}

function list(check: Check): Check {
  return (value, path) =>
    Array.isArray(value) ? value.map((item, index) => check(item, `${path}[${index}]`)).find(Boolean) : path;
}

const text = is((value) => typeof value === 'string');
const positive = is((value) => Number.isFinite(value) && Number(value) > 0);
const disqualified = fields({ name: text, error: text });
const timing = fields({
  name: text,
  median: positive,
  min: positive,
  max: positive,
  samples: positive,
  reference: optional(fields({ seconds: positive, noise: is((value) => Number.isFinite(value)) })),
});
const row: Check = (value, path) => (isRecord(value) && 'error' in value ? disqualified : timing)(value, path);
const run = fields({
  results: list(fields({ id: text, title: text, inputs: optional(text), rows: list(row) })),
  version: optional(text),
  date: optional(is((value) => typeof value === 'string' && !Number.isNaN(Date.parse(value)))),
  platform: optional(text),
  cpu: text,
  runtime: text,
});

/** Reads the JSON of a run. */
export function parseRun(json: string): Result<Run> {
  let value: unknown;
  try {
    value = JSON.parse(json.trim());
  } catch {
    return failure(json.trim() === '' ? 'it is empty' : 'it is not the JSON of one run of `deduce bench --json`');
  }
  if (!isRecord(value) || !('results' in value)) return failure('it is JSON, but not from `deduce bench --json`');
  const fault = run(value, '');
  if (fault !== undefined) return failure(`it is damaged (at ${fault.slice(1)})`);
  const { version, date, platform, cpu, runtime, results } = value as unknown as Run;
  return results.length === 0
    ? failure('it holds no results')
    : success({ version, date, platform, cpu, runtime, results });
}

function lacksReference({ results }: Run): boolean {
  return results.some(({ rows }) => rows.some((each) => 'median' in each && each.reference === undefined));
}

/** Why a difference between two runs may say little about the code. */
export function caveatsOf(before: Run, after: Run): string[] {
  const caveats = (['cpu', 'runtime', 'platform'] as const)
    .filter((field) => before[field] !== undefined && after[field] !== undefined && before[field] !== after[field])
    .map(
      (field) =>
        `The baseline is from another ${field === 'cpu' ? 'CPU' : field} (${before[field]}, not ${after[field]}), so a change may not be in the code.`,
    );
  if (lacksReference(before) || lacksReference(after))
    caveats.push(
      'One of the runs does not record how fast the machine was running, so only a large change shows, and it may be the machine’s.',
    );
  return caveats;
}
