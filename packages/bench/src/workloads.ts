import { LEVELS } from '@deduce/coach';
import { gridOf } from '@deduce/core/sudoku';
import { codeHintTrial, playAllTrial } from './mastermind/trials.ts';
import type { Peer } from './peer.ts';
import { generatedPuzzles } from './sudoku/boards.ts';
import { dealTrial, hintTrial, rateAll, type Rated, rateTrial } from './sudoku/coach.ts';
import { countSparseTrial } from './sudoku/count.ts';
import { generateTrial } from './sudoku/generate.ts';
import { HARD_PUZZLES } from './sudoku/hard-puzzles.ts';
import { scanTrial } from './sudoku/scan.ts';
import { solveTrial } from './sudoku/solve.ts';
import { sparseBoards, sparseTrial } from './sudoku/sparse.ts';
import { dealVariantsTrial, listVariantsTrial, solveVariantsTrial } from './sudoku/variants.ts';
import type { Trial } from './trial.ts';

let ratedPuzzles: Rated | undefined;
const rated = (): Rated => (ratedPuzzles ??= rateAll(generatedPuzzles(200)));

/** The built-in workloads by id. Each makes its seeded inputs when called, and adds the peers if `takesPeers` says so. */
export const WORKLOADS: Readonly<Record<string, (peers: readonly Peer[], effort?: number) => Trial>> = {
  scan: scanTrial,
  'solve/easy': (peers) =>
    solveTrial('solve/easy', 'Solve and prove unique: generated puzzles', generatedPuzzles(256), peers),
  'solve/hard': (peers) =>
    solveTrial('solve/hard', 'Solve and prove unique: hard puzzles', HARD_PUZZLES.map(gridOf), peers),
  'count/thousands': (peers) => countSparseTrial('thousands', peers),
  'count/millions': (peers) => countSparseTrial('millions', peers),
  sparse: (_peers, effort = 1) => sparseTrial(sparseBoards(5000 * effort)),
  generate: generateTrial,
  'rate/below-2.5': (peers) => rateTrial('below-2.5', rated(), peers),
  'rate/2.5-4.9': (peers) => rateTrial('2.5-4.9', rated(), peers),
  'rate/5.0-7.5': (peers) => rateTrial('5.0-7.5', rated(), peers),
  hint: () => hintTrial(rated()),
  deal: () => dealTrial(LEVELS.slice(2)),
  'variants/solve': solveVariantsTrial,
  'variants/list': listVariantsTrial,
  'variants/deal': dealVariantsTrial,
  'mastermind/hint': codeHintTrial,
  'mastermind/optimal': (peers) => playAllTrial('optimal', 4, 6, 5625, peers),
  'mastermind/minimax': (peers) => playAllTrial('minimax', 5, 8, 183775, peers, [0, 0, 1, 1, 2]),
};

/** The workloads and families that another program can be given. */
export const PEER_WORKLOADS: readonly string[] = [
  'scan',
  'solve',
  'count',
  'generate',
  'rate',
  'mastermind/optimal',
  'mastermind/minimax',
];

/** Whether peers join a workload, or a job on a file. */
export function takesPeers(id: string): boolean {
  return PEER_WORKLOADS.some((family) => id === family || id.startsWith(`${family}/`));
}
