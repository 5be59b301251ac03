import { basename } from 'node:path';
import {
  boardFor,
  FILE_JOBS,
  type Peer,
  ROUND_TRIP,
  roundTripTrial,
  takesPeers,
  type Trial,
  trialsOn,
  WORKLOADS,
} from '@deduce/bench';
import { failure, wrongChoice } from '@deduce/core';
import type { Grid } from '@deduce/core/sudoku';
import { entryAt } from '@deduce/formats';
import { UsageError } from '../frame/exit.ts';
import { note, printable } from '../frame/output.ts';
import { startThread } from '../frame/thread.ts';
import type { Inputs } from '../sudoku/input/input.ts';

/** One built-in workload, or one file. */
export interface Job {
  /** What `--only` calls it. */
  only: string;
  file?: { name: string; puzzles: readonly Grid[] };
  /** Whether any peers join it. */
  hasPeers: boolean;
  trials(): Trial[];
}

function roundTrip(): Trial {
  const thread = startThread();
  return roundTripTrial((puzzle) => thread.run((api) => api.scan(puzzle)));
}

export function builtInJobs(only: string | undefined, peers: Peer[], effort: number): Job[] {
  const all: typeof WORKLOADS = { ...WORKLOADS, [ROUND_TRIP]: roundTrip };
  const chosen = Object.keys(all).filter((id) => only === undefined || id === only || id.startsWith(`${only}/`));
  if (chosen.length === 0) throw new UsageError(wrongChoice('--only', only ?? '', Object.keys(all)));
  return chosen.map((id) => {
    const hasPeers = takesPeers(id) && (only !== undefined || id.startsWith('solve/'));
    return { only: id, hasPeers, trials: () => [all[id](hasPeers ? peers : [], effort)] };
  });
}

export async function fileJobs(inputs: Inputs, only: string, peers: Peer[]): Promise<Job[]> {
  const job = FILE_JOBS.find((each) => each === only);
  if (job === undefined) throw new UsageError(`with files, ${wrongChoice('--only', only, FILE_JOBS)}`);
  const files = new Map<string, Grid[]>();
  for await (const { source, batch } of inputs.batches()) {
    for (let index = 0; index < batch.count; index++) {
      const entry = entryAt(batch, index);
      const board = entry.status === 'read' ? boardFor(job, entry.position) : failure(entry.message);
      if (!board.ok) note(`${printable(source)}:${entry.line}: left out: ${board.error}`);
      else if (files.get(source)?.push(board.value) === undefined) files.set(source, [board.value]);
    }
  }
  inputs.isBroken ||= files.size === 0;
  return [...files].map(([source, puzzles]) => {
    const name = basename(source);
    return {
      only,
      hasPeers: takesPeers(job),
      file: { name, puzzles },
      trials: () => trialsOn(name, puzzles, job, peers),
    };
  });
}
