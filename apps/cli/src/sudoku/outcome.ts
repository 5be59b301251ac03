import { CELL_COUNT, cellName, type Grid, type Position } from '@deduce/core/sudoku';
import { type Batch, entryAt } from '@deduce/formats';
import { type Detail, type Findings, type Status, STATUS_WORDS } from '@deduce/worker';

/** Why a puzzle did not pass: its status, or a check that it failed. */
export interface Problem {
  word: Status | 'not-minimal' | 'duplicate' | 'wrong-solution';
  message: string;
}

/** All that is known of one entry of the input. */
export interface Outcome extends Detail {
  source: string;
  line: number;
  status: Status;
  /** Empty when it passed. */
  problems: Problem[];
  givens?: Grid;
  solution?: Grid;
  canon?: Grid;
  hasStatedSolution: boolean;
  /** Unpacks the whole position. Only for an entry that has givens. */
  position(): Position;
}

/** Unpacks one entry. With `needsUnique`, any other status is a problem; otherwise only one that could not be read. */
export function outcomeAt(
  source: string,
  batch: Batch,
  findings: Findings,
  index: number,
  needsUnique: boolean,
): Outcome {
  const gridIn = (grids?: Uint8Array): Grid | undefined =>
    grids?.subarray(index * CELL_COUNT, (index + 1) * CELL_COUNT);
  const status = STATUS_WORDS[findings.statuses[index]];
  const isRead = status !== 'malformed' && status !== 'unsupported';
  const detail = findings.details.get(index);
  const problems: Problem[] = [];
  if (needsUnique ? status !== 'unique' : !isRead) problems.push({ word: status, message: detail?.message ?? '' });
  if (detail?.wrongSolution !== undefined) problems.push({ word: 'wrong-solution', message: detail.wrongSolution });
  if (detail?.redundant !== undefined) {
    const [cell, ...others] = detail.redundant;
    const more = others.length > 0 ? `, or one of ${others.length} more` : '';
    problems.push({
      word: 'not-minimal',
      message: `the clue ${batch.cells[index * CELL_COUNT + cell]} at ${cellName(cell)} could go${more}`,
    });
  }
  const outcome: Outcome = {
    source,
    line: batch.lines[index],
    status,
    problems,
    givens: isRead ? gridIn(batch.cells) : undefined,
    solution: status === 'unique' ? gridIn(findings.solutions) : undefined,
    canon: isRead ? gridIn(findings.canons) : undefined,
    hasStatedSolution: (batch.solutions?.[index * CELL_COUNT] ?? 0) > 0,
    position(): Position {
      const entry = entryAt(batch, index);
      if (entry.status !== 'read') throw new Error(`${source}:${entry.line} has no position`);
      return entry.position;
    },
  };
  return Object.assign(outcome, detail);
}
