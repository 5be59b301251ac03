import { BLANK, type Grid } from '@deduce/core/sudoku';
import type { BatchBuilder } from '../batch.ts';
import { type Entry, puzzle, type Reading, unsupported } from '../entry.ts';

/** Whether solutions follow their puzzles, as in qqwing's output, is decided from this many entries. */
const SAMPLE = 4;

export function isFull(grid: Grid): boolean {
  return !grid.includes(BLANK);
}

/** Whether `later` has every digit of `earlier`. */
export function builds(later: Grid, earlier: Grid): boolean {
  return earlier.every((digit, cell) => digit === BLANK || digit === later[cell]);
}

function awaitsSolution(entry: Reading): boolean {
  return entry.status === 'read' && entry.solution === undefined && !isFull(entry.position.givens);
}

function fullGridOf(entry: Reading): Grid | undefined {
  const isBare = entry.status === 'read' && entry.solution === undefined;
  return isBare && isFull(entry.position.givens) ? entry.position.givens : undefined;
}

/** Where every layout sends what it has read. It joins a solution to the puzzle before it, and fills the batch. */
export class Sink {
  /** The variant that a heading has announced for the next puzzle. */
  variant: string | undefined;
  private readonly builder: BatchBuilder;
  private readonly noted = new Set<string>();
  private pairing: 'undecided' | 'alternate' | 'none' = 'undecided';
  private held: Entry[] = [];

  constructor(builder: BatchBuilder) {
    this.builder = builder;
  }

  /** Whether an entry may go straight into the batch. */
  isIdle(): boolean {
    return this.pairing === 'none' && this.variant === undefined;
  }

  add(line: number, reading: Reading): void {
    const entry = { ...(this.variant === undefined ? reading : unsupported(this.variant)), line };
    this.variant = undefined;
    if (this.pairing === 'none') return this.builder.add(line, entry);
    this.held.push(entry);
    if (this.pairing === 'undecided') this.decide(false);
    if (this.pairing !== 'undecided') this.release(false);
  }

  /** Tells the user of a choice, the first time that it is made. */
  note(line: number, message: string): void {
    if (!this.noted.has(message)) this.builder.notes.push({ line, message });
    this.noted.add(message);
  }

  end(): void {
    if (this.pairing === 'undecided') this.decide(true);
    this.release(true);
  }

  private decide(isLast: boolean): void {
    const { held } = this;
    const alternates = held.every((entry, index) => {
      if (index % 2 === 0) return awaitsSolution(entry);
      const [before, grid] = [held[index - 1], fullGridOf(entry)];
      return before.status === 'read' && grid !== undefined && builds(grid, before.position.givens);
    });
    if (!alternates || (isLast && held.length % 2 === 1)) this.pairing = 'none';
    else if (isLast || held.length === SAMPLE) this.pairing = 'alternate';
  }

  private release(isLast: boolean): void {
    const { held } = this;
    for (let entry = held.shift(); entry !== undefined; entry = held.shift()) {
      if (this.pairing === 'alternate' && entry.status === 'read' && awaitsSolution(entry)) {
        if (held.length === 0 && !isLast) return void held.push(entry);
        const solution = held.length > 0 ? fullGridOf(held[0]) : undefined;
        if (solution !== undefined) {
          this.note(held[0].line, 'each full grid is taken for the solution of the puzzle before it');
          held.shift();
          this.builder.add(entry.line, puzzle(entry.position, solution));
          continue;
        }
      }
      this.builder.add(entry.line, entry);
    }
  }
}
