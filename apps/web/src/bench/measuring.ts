import {
  boardFor,
  type FileJob,
  measure,
  type Measurement,
  ROUND_TRIP,
  roundTripTrial,
  type Run,
  SAMPLES_TO_KEEP,
} from '@deduce/bench';
import { failure, type Result, success } from '@deduce/core';
import type { Position } from '@deduce/core/sudoku';
import { entryAt } from '@deduce/formats';
import manifest from '../../../../package.json' with { type: 'json' };
import { jobWorker, scanWorker } from '../workers/client.ts';

/** One stretch of a run. */
export type Step = (signal: AbortSignal) => Promise<Measurement[]>;

/** The visitor's own puzzles. */
export interface PuzzleFile {
  name: string;
  positions: Position[];
  /** How many entries are unreadable, or not classic. */
  leftOut: number;
}

/** Most browsers also claim to be those that come after them here. */
const BROWSERS = { Firefox: 'Firefox', Edg: 'Edge', OPR: 'Opera', Chrome: 'Chrome', Version: 'Safari' };

function workloadStep(id: string): Step {
  if (id === ROUND_TRIP)
    return async () => [
      await measure(
        roundTripTrial((puzzle) => scanWorker.run((api) => api.scan(puzzle))),
        1,
        SAMPLES_TO_KEEP,
      ),
    ];
  return async (signal) => [await jobWorker.run((api) => api.measureWorkload(id, SAMPLES_TO_KEEP), signal)];
}

export async function workloadSteps(families: readonly string[], signal: AbortSignal): Promise<Step[]> {
  const ids = [...(await jobWorker.run((api) => api.workloads(), signal)), ROUND_TRIP];
  return ids.filter((id) => families.includes(id.split('/')[0])).map(workloadStep);
}

export function fileStep({ name, positions }: PuzzleFile, job: FileJob): Step {
  const boards = positions
    .map((position) => boardFor(job, position))
    .flatMap((board) => (board.ok ? [board.value] : []));
  return (signal) => jobWorker.run((api) => api.measureFile(name, boards, job, SAMPLES_TO_KEEP), signal);
}

export async function readPuzzleFile(file: File): Promise<Result<PuzzleFile>> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const parts = await jobWorker.run((api) => api.readParts(bytes));
  const entries = parts.flatMap((part) =>
    part.status === 'read' ? Array.from({ length: part.batch.count }, (_, index) => entryAt(part.batch, index)) : [],
  );
  const positions = entries.flatMap((entry) =>
    entry.status === 'read' && boardFor('solve', entry.position).ok ? [entry.position] : [],
  );
  if (positions.length > 0) return success({ name: file.name, positions, leftOut: entries.length - positions.length });
  return failure(parts.find((part) => part.status !== 'read')?.reason ?? 'it holds no classic puzzle');
}

/** A run with no results yet. A browser does not say what the CPU is. */
export function startRun(): Run {
  const { userAgent, hardwareConcurrency } = navigator;
  const browsers = Object.entries(BROWSERS).flatMap(([token, name]) => {
    const version = new RegExp(`${token}/(\\d+)`).exec(userAgent)?.[1];
    return version === undefined ? [] : `${name} ${version}`;
  });
  return {
    version: manifest.version,
    date: new Date().toISOString(),
    platform: /\((.*?)(?:; rv:.*?)?\)/.exec(userAgent)?.[1],
    cpu: `a ${hardwareConcurrency}-thread CPU`,
    runtime: browsers.at(0) ?? userAgent,
    results: [],
  };
}
