import { Random } from '@deduce/core';
import {
  BLANK,
  CELL_COUNT,
  CLASSIC,
  type Grid,
  isClassic,
  makeSetup,
  type Position,
  type Puzzle,
} from '@deduce/core/sudoku';
import { canon, minimize, redundantClues, Solver, type SolverOptions } from '@deduce/engine/sudoku';
import type { Batch } from '@deduce/formats';
import { describeVerdict, describeWrongSolution } from './faults.ts';
import { type Detail, type Findings, type Questions, type Status, STATUS_WORDS } from './findings.ts';
import { byteOf, gridAt, judgeAlone, judgePacked } from './verdicts.ts';

function agree(one: Uint8Array, other: Uint8Array, index: number): boolean {
  for (let at = index * CELL_COUNT; at < (index + 1) * CELL_COUNT; at++) if (one[at] !== other[at]) return false;
  return true;
}

/** The answers to some questions about one batch, as they are filled in. */
export class Inspection {
  readonly findings: Findings;
  private readonly batch: Batch;
  private readonly questions: Questions;

  constructor(batch: Batch, questions: Questions) {
    this.batch = batch;
    this.questions = questions;
    this.findings = judgePacked(batch, questions);
    if (questions.canon === true) this.findings.canons = new Uint8Array(batch.cells.length);
  }

  statusAt(index: number): Status {
    return STATUS_WORDS[this.findings.statuses[index]];
  }

  add(index: number, { status, ...detail }: Detail & { status?: Status }): void {
    const { statuses, details } = this.findings;
    if (status !== undefined) statuses[index] = byteOf(status);
    details.set(index, { ...details.get(index), ...detail });
  }

  positionAt(index: number): Position {
    const extra = this.batch.extras.get(index);
    const givens = gridAt(this.batch.cells, index);
    const progress = extra?.status === 'read' ? extra : { grid: givens, struck: new Uint16Array(CELL_COUNT) };
    return (
      this.batch.variants?.get(index)?.position ?? {
        variant: CLASSIC,
        givens,
        grid: progress.grid,
        struck: progress.struck,
      }
    );
  }

  /** Answers all that the engine is asked about one puzzle. May throw `Undecided`. */
  search(index: number, options: SolverOptions): void {
    const { batch, questions, findings } = this;
    const whole = batch.variants?.get(index);
    const puzzle = whole?.position ?? { variant: CLASSIC, givens: gridAt(batch.cells, index) };
    const { variant, givens } = puzzle;
    const solver = new Solver(variant, options);
    if (whole !== undefined) this.add(index, judgeAlone(solver, whole.position, questions));
    const status = this.statusAt(index);
    if (status === 'malformed' || status === 'unsupported') return;
    if (isClassic(variant)) findings.canons?.set(canon(puzzle), index * CELL_COUNT);
    if (questions.trueCandidates === true && status !== 'conflict') this.findTrueCandidates(index, solver);
    if (questions.count !== undefined)
      this.add(index, { count: status === 'unique' ? 1 : solver.count(givens, questions.count) });
    const stated = questions.stated === true ? (whole ? whole.solution : this.doubtfulSolution(index)) : undefined;
    const wrongSolution = stated && describeWrongSolution(solver.geometry, stated, givens, this.solutionAt(index));
    if (wrongSolution !== undefined) this.add(index, { wrongSolution });
    if (status === 'unique') this.findSpareClues(index, puzzle, options);
  }

  private findTrueCandidates(index: number, solver: Solver): void {
    const { grid, struck } = this.positionAt(index);
    const trueCandidates = solver.trueCandidates(grid, struck);
    const isUnsolvable = grid.includes(BLANK) && !trueCandidates.some(Boolean);
    const message = describeVerdict(solver.geometry, { status: 'unsolvable' }, grid);
    this.add(index, { trueCandidates, ...(isUnsolvable && { status: 'unsolvable', message }) });
  }

  private solutionAt(index: number): Grid | undefined {
    const { details, solutions } = this.findings;
    if (this.statusAt(index) !== 'unique') return undefined;
    return details.get(index)?.solution ?? (solutions && gridAt(solutions, index));
  }

  /** The solution that a packed entry states, unless it is the one that was found. */
  private doubtfulSolution(index: number): Grid | undefined {
    const [stated, found] = [this.batch.solutions, this.findings.solutions];
    if (stated === undefined || found === undefined || stated[index * CELL_COUNT] === BLANK) return undefined;
    return agree(stated, found, index) ? undefined : gridAt(stated, index);
  }

  private findSpareClues(index: number, puzzle: Puzzle, options: SolverOptions): void {
    const { minimal, minimize: seed, symmetry, marks } = this.questions;
    const redundant = minimal === true ? redundantClues(puzzle, { symmetry, ...options }) : [];
    if (redundant.length > 0) this.add(index, { redundant });
    if (seed === undefined) return;
    // The order depends on the puzzle, not on its place in the input.
    const random = new Random(seed + makeSetup(puzzle));
    const { givens, variant } = minimize(puzzle, random, { symmetry, marks, ...options });
    this.add(index, { minimal: givens, ...(marks === true && { minimalRules: variant.rules }) });
  }
}
