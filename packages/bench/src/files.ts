import { failure, type Result, success } from '@deduce/core';
import { type Grid, isClassic, type Position, variantName } from '@deduce/core/sudoku';
import type { Peer } from './peer.ts';
import { type Band, BANDS, puzzlesIn, rateAll, rateTrial } from './sudoku/coach.ts';
import { countFileTrial } from './sudoku/count.ts';
import { scanFileTrial } from './sudoku/scan.ts';
import { solveTrial } from './sudoku/solve.ts';
import { sparseTrial } from './sudoku/sparse.ts';
import type { Trial } from './trial.ts';

/** What can be timed on the puzzles of a file. */
export const FILE_JOBS = ['solve', 'scan', 'count', 'sparse', 'rate'] as const;
export type FileJob = (typeof FILE_JOBS)[number];

const TRIALS: Record<FileJob, (name: string, puzzles: readonly Grid[], peers: readonly Peer[]) => Trial[]> = {
  solve: (name, puzzles, peers) => [solveTrial(`solve/${name}`, `Solve and prove unique: ${name}`, puzzles, peers)],
  scan: (name, puzzles) => [scanFileTrial(name, puzzles)],
  count: (name, puzzles, peers) => [countFileTrial(name, puzzles, peers)],
  sparse: (_name, puzzles) => [sparseTrial(puzzles)],
  rate(_name, puzzles, peers) {
    const ratings = rateAll(puzzles);
    return (Object.keys(BANDS) as Band[])
      .filter((band) => puzzlesIn(band, ratings).length > 0)
      .map((band) => rateTrial(band, ratings, peers));
  },
};

/** FNV-1a. */
function checksumOf(puzzles: readonly Grid[]): string {
  let hash = 0x811c9dc5;
  for (const puzzle of puzzles) for (const digit of puzzle) hash = Math.imul(hash ^ digit, 0x01000193);
  return (hash >>> 0).toString(16);
}

/** What a job is given of a position: AutoScan gets the player's digits too. */
export function boardFor(job: FileJob, { givens, grid, variant }: Position): Result<Grid> {
  if (variant === undefined || isClassic(variant)) return success(job === 'scan' ? grid : givens);
  return failure(`it is ${variantName(variant)}, and only classic puzzles are timed from a file`);
}

/** On the puzzles of a file: solving, scanning or counting them, judging the slowest, or rating them band by band. */
export function trialsOn(name: string, puzzles: readonly Grid[], job: FileJob, peers: readonly Peer[]): Trial[] {
  const inputs = checksumOf(puzzles);
  return TRIALS[job](name, puzzles, peers).map((trial) => ({ ...trial, inputs }));
}
