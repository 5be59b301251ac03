import {
  BLANK,
  CLASSIC,
  CLASSIC_GEOMETRY,
  type Geometry,
  geometryOf,
  type Grid,
  isClassic,
  makeSetup,
  type Position,
  startPosition,
  type Variant,
} from '@deduce/core/sudoku';
import { type Scan, scan, scanAt } from '@deduce/engine/sudoku';
import { type Batch, entryAt, type Puzzle, unreadAt } from '@deduce/formats';
import { type Detail, type Findings, type Status, STATUS_WORDS } from '@deduce/worker';

const { cellCount } = CLASSIC_GEOMETRY;

/** Why a puzzle did not pass: its status, or a check that it failed. */
export interface Problem {
  word:
    | Status
    | 'duplicate'
    | 'unread-marks'
    | 'missing-solution'
    | `not-${'minimal' | 'classic' | 'symmetric'}`
    | `wrong-${'solution' | 'level' | 'rating' | 'clues'}`;
  message: string;
}

/** The verdicts that a rule which was not read could explain. */
const OF_RULES: readonly Status[] = ['multiple', 'unsolvable', 'conflict'];

/** All that is known of one entry of the input. Its grids are unpacked only when they are asked for. */
export class Outcome {
  readonly source: string;
  readonly line: number;
  /** Its place among all the entries of the inputs, from 1. */
  readonly number: number;
  readonly status: Status;
  readonly detail: Detail;
  /** Empty when it passed. */
  readonly problems: Problem[] = [];
  readonly isRead: boolean;
  /** The puzzle, if it has a variant and so is not packed. */
  private readonly whole: Puzzle | undefined;
  private readonly batch: Batch;
  private readonly findings: Findings;
  private readonly index: number;

  /** `before` is how many entries came before the batch. `passes` says which statuses are no problem. */
  constructor(
    source: string,
    batch: Batch,
    findings: Findings,
    index: number,
    before: number,
    passes: (status: Status) => boolean,
  ) {
    this.source = source;
    this.batch = batch;
    this.findings = findings;
    this.index = index;
    this.whole = batch.variants?.get(index);
    this.line = batch.lines[index];
    this.number = before + index + 1;
    this.status = STATUS_WORDS[findings.statuses[index]];
    this.isRead = this.status !== 'malformed' && this.status !== 'unsupported';
    this.detail = findings.details.get(index) ?? {};
    const { wrongSolution } = this.detail;
    const unread = OF_RULES.includes(this.status) ? unreadAt(batch, index) : undefined;
    const message = (this.detail.message ?? '') + (unread ? `; ${unread} was not read, and may state a rule` : '');
    if (!this.isRead || !passes(this.status)) this.problems.push({ word: this.status, message });
    if (wrongSolution !== undefined) this.problems.push({ word: 'wrong-solution', message: wrongSolution });
  }

  /** The name, title or ID that the input gives it. */
  get label(): string | undefined {
    return this.batch.labels?.[this.index];
  }

  get givens(): Grid {
    return this.whole?.position.givens ?? this.gridIn(this.batch.cells);
  }

  /** `CLASSIC` itself for a classic puzzle, whatever its setter says of it. */
  get variant(): Variant {
    const variant = this.whole?.position.variant;
    return variant === undefined || isClassic(variant) ? CLASSIC : variant;
  }

  get isClassic(): boolean {
    return this.variant === CLASSIC;
  }

  get geometry(): Geometry {
    return geometryOf(this.variant);
  }

  /** One line that holds the puzzle's rules and givens. */
  setup(): string {
    return makeSetup(this);
  }

  /** For a unique puzzle, if solutions were asked for. */
  get solution(): Grid | undefined {
    const packed = this.status === 'unique' ? this.findings.solutions : undefined;
    return this.detail.solution ?? (packed && this.gridIn(packed));
  }

  /** For a classic puzzle, if it was asked for. */
  get canon(): Grid | undefined {
    return this.isRead && this.isClassic && this.findings.canons ? this.gridIn(this.findings.canons) : undefined;
  }

  /** AutoScan of the position. A classic puzzle has it from its batch, if it was asked for. */
  get scan(): Scan {
    const { scans } = this.findings;
    if (scans && !this.whole) return scanAt(scans, this.index);
    const { position } = this;
    // True candidates come from the solutions, which no fog hides.
    return scan(
      this.detail.trueCandidates ? { ...position, variant: { ...position.variant, about: undefined } } : position,
    );
  }

  /** The sorts of drawing that may state rules, where no solution of the puzzle's own bears the verdict out. */
  get unreadMarks(): string | undefined {
    const isBorneOut = this.hasStatedSolution && this.detail.wrongSolution === undefined;
    return this.status === 'unique' && !isBorneOut ? this.whole?.position.variant?.about?.unread : undefined;
  }

  /** Whether it, or an entry near it, has a label. */
  get isAmongLabels(): boolean {
    return this.batch.labels !== undefined;
  }

  /** Why the place that its record has for a solution holds none. */
  get missingSolution(): string | undefined {
    return this.batch.missingSolutions?.get(this.index);
  }

  get hasStatedSolution(): boolean {
    return (this.whole?.solution?.[0] ?? this.batch.solutions?.[this.index * cellCount] ?? BLANK) !== BLANK;
  }

  get statedSolution(): Grid | undefined {
    return this.hasStatedSolution ? (this.whole?.solution ?? this.gridIn(this.batch.solutions!)) : undefined;
  }

  /** Whether it is classic givens and no more, which every format keeps. */
  get isBare(): boolean {
    return this.whole === undefined && !this.batch.extras.has(this.index);
  }

  get position(): Position {
    const entry = entryAt(this.batch, this.index);
    return entry.status === 'read' ? entry.position : startPosition(this);
  }

  private gridIn(grids: Uint8Array): Grid {
    return grids.subarray(this.index * cellCount, (this.index + 1) * cellCount);
  }
}
