import type { BatchBuilder } from '../batch.ts';
import { asGrid, isClassicMap, withRegions } from './cells/jigsaw.ts';
import type { Cells } from './cells/signs.ts';
import { Doubts } from './doubts.ts';
import type { Find, Sink } from './find.ts';
import { Headings } from './headings.ts';
import { MAX_HELD } from './limits.ts';
import { cleanLabel, SOLVED_NAME } from './names.ts';
import { asAsked, type ReadOptions } from './options.ts';
import { bareGrid, builds, isFullGrid, withSolutions } from './solutions.ts';
import { underNames } from './variants.ts';

/** Whether solutions follow their puzzles, as in qqwing's output, is decided from this many finds. */
const SAMPLE = 4;

/** The last stage. It holds a find for as long as its solution may follow, and then fills the batch. */
export class Ledger implements Sink {
  private readonly builder: BatchBuilder;
  private readonly options: ReadOptions;
  private readonly headings = new Headings();
  private readonly noted = new Set<string>();
  private pairing: 'undecided' | 'alternate' | 'none' = 'undecided';
  private held: Find[] = [];
  /** The doubtful problems before the first grid. Undefined once there has been one. */
  private early: Find[] | undefined = [];
  private readonly doubts = new Doubts((find) => this.enter(find));
  /** Whether the maps of jigsaws stand after their puzzles or before them, and the one that waits for its puzzle. */
  private maps: 'after' | 'before' | undefined;
  private map: Find | undefined;

  constructor(builder: BatchBuilder, options: ReadOptions) {
    this.options = options;
    this.builder = builder;
  }

  /** Whether a puzzle on a line of its own may go straight into the batch. */
  isIdle(): boolean {
    const addsRules = (this.options.rules?.length ?? 0) > 0;
    const waits = this.held.length > 0 || this.maps !== undefined || !this.doubts.isIdle();
    return !addsRules && !waits && this.pairing === 'none' && this.headings.isIdle();
  }

  title(text: string): void {
    this.headings.take(text);
  }

  note(line: number, message: string): void {
    if (!this.noted.has(message)) this.builder.notes.push({ line, message });
    this.noted.add(message);
  }

  add(find: Find): void {
    // Here the fast path would have taken the line, but for the end of a chunk.
    if (find.form === 'line' && this.isIdle()) find.reading = asGrid(find.reading);
    if (find.reading.map !== undefined) return this.addMap(find, find.reading.map);
    if (this.early !== undefined) {
      if (find.isDoubtful === true || find.reading.doubt?.kind === 'unlike') {
        if (this.early.length < MAX_HELD) this.early.push(find);
        return;
      }
      for (const doubtful of this.early) this.write(doubtful);
      this.early = undefined;
    }
    if (this.map?.reading.map !== undefined) find.reading = withRegions(find.reading, this.map.reading.map);
    this.map = undefined;
    this.headings.cover(find);
    if (this.pairing !== 'undecided') return this.hold(find);
    this.held.push(find);
    this.decide(false);
  }

  end(): void {
    if (this.pairing === 'undecided') this.decide(true);
    this.release();
    if (this.map !== undefined && this.map.form !== 'value') this.write(this.map);
    this.doubts.settle();
  }

  private addMap(find: Find, map: Cells): void {
    // A program's table of the usual boxes is no jigsaw's.
    if (isClassicMap(map)) return;
    const early = this.early?.findLast(({ reading }) => reading.status === 'read');
    const last = this.maps === 'before' ? undefined : (early ?? this.held.at(-1));
    this.maps ??= last === undefined && this.early !== undefined ? 'before' : 'after';
    if (this.maps === 'before') {
      if (this.map !== undefined && this.map.form !== 'value') this.write(this.map);
      this.map = find;
    } else if (last === undefined || last.isMapped === true) this.hold({ ...find, isMapped: true });
    else {
      Object.assign(last, { reading: withRegions(last.reading, map), isMapped: true });
      if (last === early) this.add(this.early!.splice(this.early!.indexOf(last), 1)[0]);
    }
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
    const isListed = find.form === 'line' && find.name === undefined && this.maps === undefined;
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

  private write(find: Find): void {
    if (find.variants !== undefined) find.reading = underNames(find.reading, find.variants);
    this.doubts.take(find);
  }

  private enter({ line, reading, label }: Find): void {
    const asked = asAsked(reading, this.options);
    if (asked.status === 'read') for (const note of asked.notes ?? []) this.note(line, note);
    const title = reading.status === 'read' ? reading.position.variant.about?.title : undefined;
    this.builder.add(line, asked, cleanLabel(title ?? label));
  }
}
