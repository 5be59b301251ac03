// The last stage: drafts become entries. A small grid or a stray line waits until the input confirms it.
import type { BatchBuilder } from '../batch.ts';
import { malformed, type Reading } from '../entry.ts';
import { type Draft, isWeak, type Output } from './draft.ts';
import { Joiner } from './joiner.ts';
import { underKinds } from './kinds.ts';
import { MAX_HELD } from './limits.ts';
import { cleanLabel } from './names.ts';
import { asAsked, type ReadOptions } from './options.ts';

/** Whether the words above a grid or beside it give its size, as in "Easy 4x4". */
function isAnnounced({ name, label }: Draft, size: number): boolean {
  return new RegExp(String.raw`(?<!\d)${size} ?(?:[x×]|by) ?${size}(?!\d)`, 'i').test(`${name} ${label}`);
}

function cutShort(size: number): Reading {
  const name = `${size}x${size}`;
  return malformed(`${size * size} cells, need 81; if it is a ${name} puzzle, put "${name}" in a title above it`);
}

export class Entries implements Output {
  private readonly builder: BatchBuilder;
  private readonly options: ReadOptions;
  private readonly joiner = new Joiner((draft) => this.weigh(draft));
  private readonly noted = new Set<string>();
  /** Stray lines before the first puzzle, and small grids whose size is not confirmed yet. */
  private readonly waiting: Draft[] = [];
  /** The sizes of the puzzles that are certain. */
  private readonly sizes = new Set<number>();
  private hasEntries = false;
  /** The last words that were passed over, and may say something of the puzzles below them. */
  private unread: string | undefined;

  constructor(builder: BatchBuilder, options: ReadOptions) {
    this.builder = builder;
    this.options = options;
  }

  /** Whether a bare 9x9 puzzle would simply be the next entry. */
  isIdle(): boolean {
    const { rules = [], solutionField } = this.options;
    return (
      this.joiner.isIdle() &&
      this.waiting.length === 0 &&
      this.sizes.has(9) &&
      rules.length === 0 &&
      solutionField === undefined
    );
  }

  add(draft: Draft): void {
    draft.unread ??= this.unread;
    this.joiner.add(draft);
  }

  last(): Draft | undefined {
    return this.joiner.held.at(-1);
  }

  passOver(first: number, lines: number, unread?: string): void {
    this.builder.passOver(first, lines);
    if (unread === undefined) return;
    this.builder.setUnread((this.unread = unread));
    const last = this.last();
    if (last !== undefined) last.unread ??= unread;
  }

  note(line: number, message: string): void {
    if (this.noted.has(message) || this.noted.size >= MAX_HELD) return;
    this.noted.add(message);
    this.builder.notes.push({ line, message });
  }

  end(): void {
    this.joiner.release();
    this.settle();
  }

  private weigh(draft: Draft): void {
    const { reading } = draft;
    const { unsure } = reading;
    if (unsure !== undefined && isAnnounced(draft, unsure.size)) this.sizes.add(unsure.size);
    if (unsure === undefined && draft.evidence !== 'weak') this.hasEntries = true;
    if (this.isConfirmed(draft)) {
      if (reading.status === 'read') this.sizes.add(reading.position.variant.size);
      this.settle();
      this.enter(draft, reading);
    } else if (this.waiting.length < MAX_HELD || unsure !== undefined) this.waiting.push(draft);
    if (this.waiting.length > MAX_HELD) this.settle();
  }

  private isConfirmed({ reading: { unsure } }: Draft): boolean {
    return unsure === undefined ? this.hasEntries || this.sizes.size > 0 : this.sizes.has(unsure.size);
  }

  /** Decides on all that wait, by what the input has shown so far. */
  private settle(): void {
    const drafts = this.waiting.splice(0);
    // Where there is no 9x9 puzzle, a sound small grid is no piece of one.
    for (const { reading } of this.sizes.has(9) ? [] : drafts)
      if (reading.unsure?.kind === 'piece') this.sizes.add(reading.unsure.size);
    for (const draft of drafts) {
      const { reading } = draft;
      if (this.isConfirmed(draft)) this.enter(draft, reading);
      else if (reading.unsure === undefined || isWeak(draft)) this.builder.passOver(draft.line, 1);
      else this.enter(draft, reading.status === 'read' ? cutShort(reading.unsure.size) : reading);
    }
  }

  private enter({ line, label, kinds, unread }: Draft, found: Reading): void {
    const reading = asAsked(underKinds(found, kinds), this.options);
    const title = reading.status === 'read' ? reading.position.variant.about?.title : undefined;
    for (const message of reading.notes ?? []) this.note(line, message);
    this.builder.setUnread(unread);
    this.builder.add(line, reading, cleanLabel(title ?? label));
    this.builder.setUnread(this.unread);
  }
}
