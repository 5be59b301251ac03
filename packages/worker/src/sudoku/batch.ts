import type { Order } from '@deduce/coach';
import { Random, type Result, success } from '@deduce/core';
import { BLANK, CELL_COUNT, type Grid, type Position, startPosition } from '@deduce/core/sudoku';
import { bestSolver, canon, createScan, generate, scan } from '@deduce/engine/sudoku';
import type { Batch } from '@deduce/formats';
import { describeConflict, describeVerdict, describeWrongSolution } from './faults.ts';
import { type Detail, type Findings, type Questions, STATUS_WORDS } from './findings.ts';

const [UNSOLVABLE, UNIQUE, CONFLICT, UNCHECKED] = (['unsolvable', 'unique', 'conflict', 'unchecked'] as const).map(
  (word) => STATUS_WORDS.indexOf(word),
);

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
      scan(gridAt(grids, index), scratch).invalidCount > 0 ? CONFLICT : UNCHECKED,
    );
  const details = new Map<number, Detail>();
  for (const [index, extra] of batch.extras) {
    if (extra.status === 'read') continue;
    statuses[index] = STATUS_WORDS.indexOf(extra.status);
    details.set(index, { message: extra.message });
  }
  for (let index = 0; index < batch.count; index++) {
    if (statuses[index] === UNIQUE || statuses[index] >= UNCHECKED) continue;
    const grid = gridAt(grids, index);
    details.set(index, {
      message: statuses[index] === CONFLICT ? describeConflict(grid) : describeVerdict(bestSolver().judge(grid), grid),
    });
  }
  return { statuses, solutions: verdicts?.solutions, details };
}

function agree(one: Uint8Array, other: Uint8Array, index: number): boolean {
  for (let at = index * CELL_COUNT; at < (index + 1) * CELL_COUNT; at++) if (one[at] !== other[at]) return false;
  return true;
}

/** Answers the questions for every puzzle of a batch. */
async function inspect(batch: Batch, questions: Questions): Promise<Findings> {
  const { statuses, solutions, details } = findStatuses(batch, questions);
  const coaching = questions.coach === undefined ? undefined : await import('./coaching.ts');
  const canons = questions.canon === true ? new Uint8Array(batch.cells.length) : undefined;
  const stated = questions.stated === true ? batch.solutions : undefined;
  const add = (index: number, detail: Detail): unknown => details.set(index, { ...details.get(index), ...detail });
  const hasMore = questions.minimal === true || (coaching ?? canons ?? stated ?? questions.count) !== undefined;

  for (let index = 0; hasMore && index < batch.count; index++) {
    if (statuses[index] > UNCHECKED) continue;
    const givens = gridAt(batch.cells, index);
    const isUnique = statuses[index] === UNIQUE;
    canons?.set(canon(givens), index * CELL_COUNT);
    if (questions.count !== undefined)
      add(index, { count: isUnique ? 1 : bestSolver().count(givens, questions.count) });
    if (stated && solutions && stated[index * CELL_COUNT] !== BLANK && !agree(stated, solutions, index)) {
      const wrongSolution = describeWrongSolution(
        gridAt(stated, index),
        givens,
        isUnique ? gridAt(solutions, index) : undefined,
      );
      if (wrongSolution !== undefined) add(index, { wrongSolution });
    }
    const redundant = questions.minimal === true && isUnique ? bestSolver().redundantClues(givens) : [];
    if (redundant.length > 0) add(index, { redundant });
    if (coaching === undefined) continue;
    const position = positionAt(batch, index);
    const mistake =
      questions.position === true && batch.extras.has(index) && statuses[index] !== CONFLICT
        ? coaching.describeMistake(position)
        : undefined;
    if (mistake !== undefined) {
      statuses[index] = UNSOLVABLE;
      add(index, { message: mistake });
    } else if (isUnique) add(index, coaching.coach(questions.coach, position));
  }
  return { statuses, solutions: questions.solutions === true ? solutions : undefined, canons, details };
}

/** Puzzles `start` to `start + count - 1` of a seed, packed. `onProgress` hears the attempts of a long search. */
async function generateBatch(
  seed: string,
  start: number,
  count: number,
  order: Order,
  onProgress?: (attempts: number) => unknown,
): Promise<Result<{ puzzles: Uint8Array; solutions: Uint8Array }>> {
  const coach = (order.level ?? order.technique) === undefined ? undefined : await import('@deduce/coach');
  const [puzzles, solutions] = [new Uint8Array(count * CELL_COUNT), new Uint8Array(count * CELL_COUNT)];
  for (let index = 0; index < count; index++) {
    const random = new Random(seed, start + index);
    const made = coach?.generateToOrder(random, order, onProgress) ?? success(generate(random, order));
    if (!made.ok) return made;
    puzzles.set(made.value.puzzle, index * CELL_COUNT);
    solutions.set(made.value.solution, index * CELL_COUNT);
  }
  return success({ puzzles, solutions });
}

/** Sudoku in bulk. */
export const sudokuBatch = { inspect, generateBatch };
