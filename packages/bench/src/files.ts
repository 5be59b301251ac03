import { counted, failure, grouped, type Result, success } from '@deduce/core';
import { CLASSIC, type Grid, isClassic, type Position, variantName } from '@deduce/core/sudoku';
import { Solver, STATUSES } from '@deduce/engine/sudoku';
import type { Peer } from './peer.ts';
import { packed } from './sudoku/boards.ts';
import { type Band, BANDS, puzzlesIn, rateAll, rateTrial } from './sudoku/coach.ts';
import { countFileTrial } from './sudoku/count.ts';
import { scanFileTrial } from './sudoku/scan.ts';
import { solveTrial } from './sudoku/solve.ts';
import { sparseTrial } from './sudoku/sparse.ts';
import type { Trial } from './trial.ts';

/** What can be timed on the puzzles of a file. */
export const FILE_JOBS = ['solve', 'scan', 'count', 'sparse', 'rate'] as const;
export type FileJob = (typeof FILE_JOBS)[number];

/** How many puzzles have no solution or several, in words. Empty if all are unique. */
function faultsOf(puzzles: readonly Grid[]): string {
  const { statuses } = new Solver(CLASSIC).judgeBatch(packed(puzzles));
  const [unique, several] = (['unique', 'multiple'] as const).map(
    (wanted) => statuses.filter((status) => STATUSES[status] === wanted).length,
  );
  const faults = Object.entries({ 'no solution': puzzles.length - unique - several, 'several solutions': several })
    .filter(([, count]) => count > 0)
    .map(([fault, count]) => `${grouped(count)} with ${fault}`);
  return faults.length === 0 ? '' : `${counted(puzzles.length, 'puzzle')}, ${faults.join(' and ')}`;
}

const TRIALS: Record<FileJob, (name: string, puzzles: readonly Grid[], peers: readonly Peer[]) => Trial[]> = {
  solve(name, puzzles, peers) {
    const faults = faultsOf(puzzles);
    const title = faults === '' ? `Solve and prove unique: ${name}` : `Judge: ${name} (${faults})`;
    return [solveTrial(`solve/${name}`, title, puzzles, peers)];
  },
  scan: (name, puzzles, peers) => [scanFileTrial(name, puzzles, peers)],
  count: (name, puzzles, peers) => [countFileTrial(name, puzzles, peers)],
  sparse: (name, puzzles) => [sparseTrial(puzzles)].map((trial) => ({ ...trial, title: `${trial.title}: ${name}` })),
  rate(name, puzzles, peers) {
    const [ratings, faults] = [rateAll(puzzles), faultsOf(puzzles)];
    return (Object.keys(BANDS) as Band[])
      .filter((band) => puzzlesIn(band, ratings).length > 0)
      .map((band) => rateTrial(band, ratings, peers))
      .map((trial) => ({ ...trial, title: `${trial.title}: ${name}${faults && ` (${faults} left out)`}` }));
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
  if (isClassic(variant)) return success(job === 'scan' ? grid : givens);
  return failure(`it is ${variantName(variant)}, and only classic puzzles are timed from a file`);
}

/** On the puzzles of a file: solving, scanning or counting them, judging the slowest, or rating them band by band. */
export function trialsOn(name: string, puzzles: readonly Grid[], job: FileJob, peers: readonly Peer[]): Trial[] {
  const inputs = checksumOf(puzzles);
  return TRIALS[job](name, puzzles, peers).map((trial) => ({ ...trial, file: name, inputs }));
}
