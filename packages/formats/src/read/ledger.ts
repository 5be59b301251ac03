// The last stage: finds become entries. Those in doubt wait for the rest of the input to bear them out.
import type { BatchBuilder } from '../batch.ts';
import { malformed, type Reading } from '../entry.ts';
import type { Find, Sink } from './find.ts';
import { Joiner } from './joiner.ts';
import { underKinds } from './kinds.ts';
import { MAX_HELD } from './limits.ts';
import { cleanLabel } from './names.ts';
import { asAsked, type ReadOptions } from './options.ts';

/** Whether the words above a grid or beside it give its size, as in "Easy 4x4". */
function isAnnounced({ name, label }: Find, size: number): boolean {
  return new RegExp(String.raw`(?<!\d)${size} ?(?:[x×]|by) ?${size}(?!\d)`, 'i').test(`${name} ${label}`);
}

export class Ledger implements Sink {
  private readonly builder: BatchBuilder;
  private readonly options: ReadOptions;
  private readonly joiner = new Joiner((find) => this.weigh(find));
  private readonly noted = new Set<string>();
  /** Stray lines before the first puzzle, and small grids whose size is not borne out yet. */
  private doubtful: Find[] = [];
  /** The sizes of the puzzles that are beyond doubt. */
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
      this.doubtful.length === 0 &&
      this.sizes.has(9) &&
      rules.length === 0 &&
      solutionField === undefined
    );
  }

  add(find: Find): void {
    find.unread ??= this.unread;
    this.joiner.add(find);
  }

  last(): Find | undefined {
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

  private weigh(find: Find): void {
    const { reading } = find;
    const { doubt } = reading;
    if (doubt !== undefined && isAnnounced(find, doubt.size)) this.sizes.add(doubt.size);
    const isDrawn = find.isMeant === true && doubt?.isInRows === true;
    const isSure =
      doubt === undefined
        ? find.isStray !== true || find.isMeant === true || this.hasEntries
        : isDrawn || this.sizes.has(doubt.size);
    if (isSure) {
      if (reading.status === 'read') this.sizes.add(reading.position.variant.size);
      this.hasEntries = true;
      this.settle();
      this.enter(find, reading);
    } else if (this.doubtful.length < MAX_HELD) this.doubtful.push(find);
    else if (doubt !== undefined) {
      this.doubtful.push(find);
      this.settle();
    }
  }

  private settle(): void {
    if (this.doubtful.length === 0) return;
    const finds = this.doubtful.splice(0);
    for (const { reading } of this.sizes.has(9) ? [] : finds)
      if (reading.doubt?.kind === 'piece') this.sizes.add(reading.doubt.size);
    this.hasEntries ||= this.sizes.size > 0;
    for (const find of finds) {
      const { reading } = find;
      if (reading.doubt === undefined ? this.hasEntries : this.sizes.has(reading.doubt.size)) this.enter(find, reading);
      else if (reading.doubt !== undefined && (find.isMeant === true || reading.doubt.kind !== 'numbers')) {
        const { size } = reading.doubt;
        const hint = `${size * size} cells, need 81; if it is a ${size}x${size} puzzle, put "${size}x${size}" in a title above it`;
        this.enter(find, reading.status === 'read' ? malformed(hint) : reading);
      } else this.builder.passOver(find.line, 1);
    }
  }

  private enter({ line, label, kinds, unread }: Find, found: Reading): void {
    const reading = asAsked(underKinds(found, kinds), this.options);
    const title = reading.status === 'read' ? reading.position.variant.about?.title : undefined;
    for (const message of reading.notes ?? []) this.note(line, message);
    this.builder.setUnread(unread);
    this.builder.add(line, reading, cleanLabel(title ?? label));
    this.builder.setUnread(this.unread);
  }
}
