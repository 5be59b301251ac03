import type { BatchBuilder } from '../batch.ts';
import type { Find, Sink } from './find.ts';
import { Headings } from './headings.ts';
import { cleanLabel, SOLVED_NAME } from './names.ts';
import { asAsked, type ReadOptions } from './options.ts';
import { bareGrid, builds, isFullGrid, withSolutions } from './solutions.ts';

/** Whether solutions follow their puzzles, as in qqwing's output, is decided from this many finds. */
const SAMPLE = 4;
/** Finds with names wait for their solutions, which a book or a program may list later, until there are this many. */
const MAX_HELD = 1000;

/** The last stage. It holds a find for as long as its solution may follow, and then fills the batch. */
export class Ledger implements Sink {
  private readonly builder: BatchBuilder;
  private readonly options: ReadOptions;
  private readonly headings = new Headings();
  private readonly noted = new Set<string>();
  private pairing: 'undecided' | 'alternate' | 'none' = 'undecided';
  private held: Find[] = [];
  /** The doubtful problems before the first grid. Undefined once there has been one. */
  private doubts: Find[] | undefined = [];

  constructor(builder: BatchBuilder, options: ReadOptions) {
    this.options = options;
    this.builder = builder;
  }

  /** Whether a puzzle on a line of its own may go straight into the batch. */
  isIdle(): boolean {
    const addsRules = (this.options.rules?.length ?? 0) > 0;
    return !addsRules && this.pairing === 'none' && this.held.length === 0 && this.headings.isIdle();
  }

  title(text: string): void {
    this.headings.take(text);
  }

  note(line: number, message: string): void {
    if (!this.noted.has(message)) this.builder.notes.push({ line, message });
    this.noted.add(message);
  }

  add(find: Find): void {
    if (this.doubts !== undefined) {
      if (find.isDoubtful === true) {
        if (this.doubts.length < MAX_HELD) this.doubts.push(find);
        return;
      }
      for (const doubt of this.doubts) this.write(doubt);
      this.doubts = undefined;
    }
    this.headings.cover(find);
    if (this.pairing !== 'undecided') return this.hold(find);
    this.held.push(find);
    this.decide(false);
  }

  end(): void {
    if (this.pairing === 'undecided') this.decide(true);
    this.release();
  }

  private decide(isLast: boolean): void {
    const { held } = this;
    const alternates = held.every((find, index) => {
      const grid = bareGrid(find);
      if (grid === undefined || isFullGrid(find) !== (index % 2 === 1)) return false;
      return index % 2 === 0 || builds(grid, bareGrid(held[index - 1])!) || SOLVED_NAME.test(find.name ?? '');
    });
    if (!alternates || (isLast && held.length % 2 === 1)) this.pairing = 'none';
    else if (isLast || held.length === SAMPLE) this.pairing = 'alternate';
    else return;
    for (const find of held.splice(0)) this.hold(find);
  }

  private hold(find: Find): void {
    const before = this.held.at(-1);
    const isListed = find.form === 'line' && find.name === undefined;
    if (isListed && this.pairing === 'none') {
      this.release();
      return this.write(find);
    }
    if (!isFullGrid(find)) {
      if (find.name === undefined || this.held.length >= MAX_HELD) this.release();
    } else if (this.held.length >= 2 * MAX_HELD) this.release();
    else if (this.pairing === 'alternate' && before !== undefined && bareGrid(before) && !isFullGrid(before)) {
      if (!SOLVED_NAME.test(find.name ?? ''))
        this.note(find.line, 'each full grid is taken for the solution of the puzzle before it');
      this.held.pop();
      this.release();
      return this.write(withSolutions([before, { ...find, name: 'solution' }], 'pair')[0]);
    }
    this.held.push(find);
  }

  private release(): void {
    if (this.held.length === 0) return;
    for (const find of withSolutions(this.held, 'list')) this.write(find);
    this.held = [];
  }

  private write({ line, reading, label }: Find): void {
    const asked = asAsked(reading, this.options);
    if (asked.status === 'read') for (const note of asked.notes ?? []) this.note(line, note);
    const title = reading.status === 'read' ? reading.position.variant?.about?.title : undefined;
    this.builder.add(line, asked, cleanLabel(title ?? label));
  }
}
