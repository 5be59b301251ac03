import type { RatingProgress } from '@deduce/coach';
import { BLANK, CELL_COUNT, type Grid, type Position, startPosition } from '@deduce/core/sudoku';
import { bestSolver, canon, createScan, scan } from '@deduce/engine/sudoku';
import type { Batch } from '@deduce/formats';
import { describeConflict, describeVerdict, describeWrongSolution } from './faults.ts';
import { type Detail, type Findings, type Haste, type Questions, type Status, STATUS_WORDS } from './findings.ts';

function byteOf(status: Status): number {
  return STATUS_WORDS.indexOf(status);
}

function gridAt(cells: Uint8Array, index: number): Grid {
  return cells.subarray(index * CELL_COUNT, (index + 1) * CELL_COUNT);
}

function positionAt({ cells, extras }: Batch, index: number): Position {
  const extra = extras.get(index);
  const givens = gridAt(cells, index);
  return extra?.status === 'read' ? { givens, grid: extra.grid, struck: extra.struck } : startPosition(givens);
}

function findStatuses(batch: Batch, questions: Questions): Findings {
  const grids = questions.position === true ? batch.cells.slice() : batch.cells;
  for (const [index, extra] of questions.position === true ? batch.extras : [])
    if (extra.status === 'read') grids.set(extra.grid, index * CELL_COUNT);
  const scratch = createScan();
  const verdicts = questions.solve === true ? bestSolver().judgeBatch(grids) : undefined;
  const statuses =
    verdicts?.statuses ??
    new Uint8Array(batch.count).map((_, index) =>
      byteOf(scan(gridAt(grids, index), scratch).invalidCount > 0 ? 'conflict' : 'unchecked'),
    );
  const details = new Map<number, Detail>();
  for (const [index, extra] of batch.extras) {
    if (extra.status === 'read') continue;
    statuses[index] = byteOf(extra.status);
    details.set(index, { message: extra.message });
  }
  for (let index = 0; index < batch.count; index++) {
    const status = STATUS_WORDS[statuses[index]];
    if (status !== 'conflict' && status !== 'multiple' && status !== 'unsolvable') continue;
    const grid = gridAt(grids, index);
    details.set(index, {
      message: status === 'conflict' ? describeConflict(grid) : describeVerdict(bestSolver().judge(grid), grid),
    });
  }
  return { statuses, solutions: verdicts?.solutions, details };
}

function agree(one: Uint8Array, other: Uint8Array, index: number): boolean {
  for (let at = index * CELL_COUNT; at < (index + 1) * CELL_COUNT; at++) if (one[at] !== other[at]) return false;
  return true;
}

/**
 * Answers the questions for every puzzle of a batch or, in `haste`, for the first ones. `onProgress` hears how a long
 * rating goes.
 */
export async function inspect(
  batch: Batch,
  questions: Questions,
  haste?: Haste,
  onProgress?: (progress: RatingProgress) => unknown,
): Promise<Findings> {
  const coaching = questions.coach === undefined ? undefined : await import('./coaching.ts');
  const deadline = Date.now() + (haste?.patienceMs ?? Infinity);
  const { statuses, solutions, details } = findStatuses(batch, questions);
  const canons = questions.canon === true ? new Uint8Array(batch.cells.length) : undefined;
  const stated = questions.stated === true ? batch.solutions : undefined;
  const add = (index: number, detail: Detail): unknown => details.set(index, { ...details.get(index), ...detail });
  const hasMore = questions.minimal === true || (coaching ?? canons ?? stated ?? questions.count) !== undefined;

  let index = hasMore ? 0 : batch.count;
  for (; index < batch.count && (index === 0 || Date.now() < deadline); index++) {
    const status = STATUS_WORDS[statuses[index]];
    if (status === 'malformed' || status === 'unsupported') continue;
    const givens = gridAt(batch.cells, index);
    const isUnique = status === 'unique';
    canons?.set(canon(givens), index * CELL_COUNT);
    if (questions.count !== undefined)
      add(index, { count: isUnique ? 1 : bestSolver().count(givens, questions.count) });
    if (stated && solutions && stated[index * CELL_COUNT] !== BLANK && !agree(stated, solutions, index)) {
      const solution = isUnique ? gridAt(solutions, index) : undefined;
      const wrongSolution = describeWrongSolution(gridAt(stated, index), givens, solution);
      if (wrongSolution !== undefined) add(index, { wrongSolution });
    }
    const redundant = questions.minimal === true && isUnique ? bestSolver().redundantClues(givens) : [];
    if (redundant.length > 0) add(index, { redundant });
    if (coaching === undefined) continue;
    const position = positionAt(batch, index);
    const mayBeMistaken = questions.position === true && batch.extras.has(index) && status !== 'conflict';
    const mistake = mayBeMistaken ? coaching.describeMistake(position) : undefined;
    if (mistake !== undefined) {
      statuses[index] = byteOf('unsolvable');
      add(index, { message: mistake });
    } else if (isUnique) {
      const mustBeQuick = haste !== undefined && (haste.isQuickOnly || (index > 0 && questions.position !== true));
      const answer = mustBeQuick
        ? coaching.coachIfQuick(questions, position)
        : coaching.coach(questions, position, onProgress);
      if (answer === undefined) break;
      add(index, answer);
    }
  }
  return {
    statuses: statuses.subarray(0, index),
    solutions: questions.solutions === true ? solutions : undefined,
    canons,
    details,
  };
}
