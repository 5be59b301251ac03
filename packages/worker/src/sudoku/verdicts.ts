// The status of each puzzle. Classic puzzles are judged together, as they lie in a batch, and any other by itself.
import {
  CELL_COUNT,
  CLASSIC,
  cluesOf,
  type Grid,
  mayHaveMoreRules,
  type Position,
  type Verdict,
} from '@deduce/core/sudoku';
import { ifDecided, scanBatch, Solver, suspectsOf } from '@deduce/engine/sudoku';
import type { Batch } from '@deduce/formats';
import { describeConflict, describeSuspects, describeUnread, describeVerdict } from './faults.ts';
import { type Detail, type Findings, type Questions, type Status, STATUS_WORDS } from './findings.ts';

/** Suspects are a courtesy, so a search for one gives up sooner than a verdict's does. */
const SUSPECT_GUESSES = 50_000;

export function byteOf(status: Status): number {
  return STATUS_WORDS.indexOf(status);
}

export function gridAt(cells: Uint8Array, index: number): Grid {
  return cells.subarray(index * CELL_COUNT, (index + 1) * CELL_COUNT);
}

function detailOf({ geometry }: Solver, verdict: Verdict, grid: Grid, questions: Questions): Detail {
  const message = describeVerdict(geometry, verdict, grid);
  if (verdict.status !== 'unsolvable' || questions.suspects !== true) return { message };
  const puzzle = { variant: geometry.variant, givens: grid };
  const suspects = ifDecided(() => suspectsOf(puzzle, { maxGuesses: SUSPECT_GUESSES }));
  if (suspects === undefined) return { message };
  const hasClues = cluesOf(puzzle).length > 0;
  return { message: hasClues ? `${message}; ${describeSuspects(puzzle, suspects)}` : message, suspects };
}

function scanPacked(grids: Uint8Array, { scan }: Questions): Pick<Findings, 'statuses' | 'scans'> {
  const scans = scanBatch(grids);
  const statuses = scans.invalidCounts.map((count) => byteOf(count > 0 ? 'conflict' : 'unchecked'));
  return scan === true ? { statuses, scans } : { statuses };
}

/** The statuses of a batch. Those of its `variants` mean nothing until `judgeAlone` replaces them. */
export function judgePacked(batch: Batch, questions: Questions): Findings {
  const grids = questions.position === true ? batch.cells.slice() : batch.cells;
  for (const [index, extra] of questions.position === true ? batch.extras : [])
    if (extra.status === 'read') grids.set(extra.grid, index * CELL_COUNT);
  const solver = new Solver(CLASSIC);
  const found = questions.solve === true ? solver.judgeBatch(grids) : scanPacked(grids, questions);
  const { statuses } = found;
  const details = new Map<number, Detail>();
  for (const [index, extra] of batch.extras) {
    if (extra.status === 'read') continue;
    statuses[index] = byteOf(extra.status);
    details.set(index, { message: extra.message });
  }
  for (let index = 0; index < batch.count; index++) {
    const status = STATUS_WORDS[statuses[index]];
    if (status !== 'conflict' && status !== 'multiple' && status !== 'unsolvable') continue;
    if (batch.variants?.has(index) === true) continue;
    const grid = gridAt(grids, index);
    const verdict: Verdict = status === 'conflict' ? { status, cells: [] } : solver.judge(grid);
    details.set(index, detailOf(solver, verdict, grid, questions));
  }
  return { ...found, details };
}

/** The status of one puzzle with a variant, and its solution if it is unique. May throw `Undecided`. */
export function judgeAlone(solver: Solver, position: Position, questions: Questions): Detail & { status: Status } {
  const grid = questions.position === true ? position.grid : position.givens;
  if (questions.trusting === true && mayHaveMoreRules(position.variant)) {
    const verdict = questions.solve === true && !position.variant.about?.lacks ? solver.judge(grid) : undefined;
    return verdict?.status === 'unique' ? verdict : { status: 'unchecked' };
  }
  if (questions.solve !== true) {
    const message = describeConflict(solver.geometry, grid);
    return message === '' ? { status: 'unchecked' } : { status: 'conflict', message };
  }
  const { lacks } = position.variant.about ?? {};
  // Even the one solution of the other rules may break these.
  if (lacks) return { status: 'unsupported', message: `it has rules that Deduce cannot check: ${lacks.slice(0, 200)}` };
  const verdict = solver.judge(grid);
  if (verdict.status === 'unique') return verdict;
  const unread = describeUnread(position.variant.about);
  // A player's mistake is no sign of another rule.
  const byGivens = unread === undefined || grid === position.givens ? verdict : solver.judge(position.givens);
  if (unread === undefined || byGivens.status === 'unique')
    return { status: verdict.status, ...detailOf(solver, verdict, grid, questions) };
  const found = byGivens.status === 'multiple' ? 'several solutions' : 'no solution';
  return { status: 'unsupported', message: `${unread}: by the others alone it has ${found}` };
}
