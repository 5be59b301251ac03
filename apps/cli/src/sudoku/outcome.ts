import { BLANK, CELL_COUNT, cellName, type Grid, type Position, startPosition } from '@deduce/core/sudoku';
import { type Batch, entryAt } from '@deduce/formats';
import { type Detail, type Findings, type Status, STATUS_WORDS } from '@deduce/worker';

/** Why a puzzle did not pass: its status, or a check that it failed. */
export interface Problem {
  word: Status | 'not-minimal' | 'duplicate' | 'wrong-solution';
  message: string;
}

/** All that is known of one entry of the input. Its grids are unpacked only when they are asked for. */
export class Outcome {
  readonly source: string;
  readonly line: number;
  readonly status: Status;
  readonly detail: Detail;
  /** Empty when it passed. */
  readonly problems: Problem[] = [];
  readonly isRead: boolean;
  private readonly batch: Batch;
  private readonly findings: Findings;
  private readonly index: number;

  /** With `needsUnique`, any other status is a problem; otherwise only one that could not be read. */
  constructor(source: string, batch: Batch, findings: Findings, index: number, needsUnique: boolean) {
    this.source = source;
    this.batch = batch;
    this.findings = findings;
    this.index = index;
    this.line = batch.lines[index];
    this.status = STATUS_WORDS[findings.statuses[index]];
    this.isRead = this.status !== 'malformed' && this.status !== 'unsupported';
    this.detail = findings.details.get(index) ?? {};
    const { message = '', wrongSolution, redundant } = this.detail;
    if (needsUnique ? this.status !== 'unique' : !this.isRead) this.problems.push({ word: this.status, message });
    if (wrongSolution !== undefined) this.problems.push({ word: 'wrong-solution', message: wrongSolution });
    if (redundant !== undefined) {
      const [cell, ...others] = redundant;
      const more = others.length > 0 ? `, or one of ${others.length} more` : '';
      this.problems.push({
        word: 'not-minimal',
        message: `the clue ${this.givens[cell]} at ${cellName(cell)} could go${more}`,
      });
    }
  }

  /** The name, title or ID that the input gives it. */
  get label(): string | undefined {
    return this.batch.labels?.[this.index];
  }

  get givens(): Grid {
    return this.gridIn(this.batch.cells);
  }

  /** For a unique puzzle, if solutions were asked for. */
  get solution(): Grid | undefined {
    return this.status === 'unique' && this.findings.solutions ? this.gridIn(this.findings.solutions) : undefined;
  }

  get canon(): Grid | undefined {
    return this.isRead && this.findings.canons ? this.gridIn(this.findings.canons) : undefined;
  }

  get hasStatedSolution(): boolean {
    return (this.batch.solutions?.[this.index * CELL_COUNT] ?? BLANK) !== BLANK;
  }

  get position(): Position {
    const entry = entryAt(this.batch, this.index);
    return entry.status === 'read' ? entry.position : startPosition(this.givens);
  }

  private gridIn(grids: Uint8Array): Grid {
    return grids.subarray(this.index * CELL_COUNT, (this.index + 1) * CELL_COUNT);
  }
}
