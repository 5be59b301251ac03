import { BLANK, CLASSIC, type Grid, isClassic, type Position, startPosition } from '@deduce/core/sudoku';
import { type Doubt, type Entry, type Problem, type Puzzle, puzzle, type Reading } from './entry.ts';

/** The bytes of one packed grid. */
export const CELL_COUNT = 81;

/** What the packed arrays of a batch cannot hold: a problem, or the progress made on a puzzle. */
export type Extra = Problem | { status: 'read'; grid: Grid; struck: Uint16Array; isPencilmarks?: true };

/** A choice that the reader made and the user should hear of. An input gets each message once. */
export interface Note {
  line: number;
  message: string;
}

/** Entries in input order, packed. A batch survives structured cloning, and its arrays are its own. */
export interface Batch {
  count: number;
  /** The givens, 81 bytes an entry. They are all blank for a problem, and for a puzzle that is not classic. */
  cells: Uint8Array;
  /** The line, from 1, where each entry starts. */
  lines: Float64Array;
  /** The stated solutions, 81 bytes an entry and all blank where none is stated. Absent when no entry has one. */
  solutions?: Uint8Array;
  /** By index, with gaps where an entry has no label. Absent when none has. */
  labels?: (string | undefined)[];
  /** By index, for the few entries that need one. */
  extras: Map<number, Extra>;
  /** By index, each puzzle whose position has a `variant`, whole. Absent when there is none. */
  variants?: Map<number, Puzzle>;
  /** By index, why an entry that has a place for a solution states none. Absent when there is no such entry. */
  missingSolutions?: Map<number, string>;
  /** By index, the puzzles under a title that may name a variant, until `settleDoubts` has seen them. */
  doubts?: Map<number, Doubt>;
  /** What was left unread near the entries from each index on, where that changes. `unreadAt` looks it up. */
  unread?: [index: number, what: string | undefined][];
  /** How many lines of words were passed over, and the first of them. */
  passedOver?: { count: number; line: number };
  notes: Note[];
  /** Why the input cannot be read past this batch: it is binary, or over a limit. Later batches are empty. */
  refusal?: string;
}

/** Unpacks one entry of a batch into arrays of its own. */
export function entryAt(batch: Batch, index: number): Entry {
  const label = batch.labels?.[index];
  const missingSolution = batch.missingSolutions?.get(index);
  const place = { line: batch.lines[index], ...(label && { label }), ...(missingSolution && { missingSolution }) };
  const whole = batch.variants?.get(index);
  if (whole !== undefined) return { ...whole, ...place };
  const extra = batch.extras.get(index);
  if (extra !== undefined && extra.status !== 'read') return { ...extra, ...place };
  const start = index * CELL_COUNT;
  const givens = batch.cells.slice(start, start + CELL_COUNT);
  const position =
    extra === undefined
      ? startPosition({ variant: CLASSIC, givens })
      : { variant: CLASSIC, givens, grid: extra.grid.slice(), struck: extra.struck.slice() };
  const stated = batch.solutions !== undefined && batch.solutions[start] !== BLANK;
  const read = puzzle(position, stated ? batch.solutions?.slice(start, start + CELL_COUNT) : undefined);
  return { ...read, ...(extra?.isPencilmarks && { isPencilmarks: true }), ...place };
}

/** The words or the field near an entry that were not read, and so may state a rule: `line 3`. */
export function unreadAt(batch: Batch, index: number): string | undefined {
  return batch.unread?.findLast(([from]) => from <= index)?.[1];
}

function sliceMap<T>(byIndex: Map<number, T>, start: number, count: number): Map<number, T> {
  const slice = new Map<number, T>();
  for (let index = 0; byIndex.size > 0 && index < count; index++) {
    const item = byIndex.get(start + index);
    if (item !== undefined) slice.set(index, item);
  }
  return slice;
}

/** Some entries of a batch, from `start` up to `end`, as a batch with arrays of its own and no notes. */
export function sliceBatch(batch: Batch, start: number, end: number): Batch {
  const lines = batch.lines.slice(start, end);
  const extras = sliceMap(batch.extras, start, lines.length);
  const variants = batch.variants && sliceMap(batch.variants, start, lines.length);
  const [cells, solutions] = [batch.cells, batch.solutions].map((grids) =>
    grids?.slice(start * CELL_COUNT, end * CELL_COUNT),
  );
  const labels = batch.labels?.slice(start, end);
  const missingSolutions = batch.missingSolutions && sliceMap(batch.missingSolutions, start, lines.length);
  const unread = batch.unread?.map(([from, what]): [number, string | undefined] => [from - start, what]);
  const sides = { labels, extras, variants, missingSolutions, unread };
  return { count: lines.length, cells: cells!, lines, solutions, ...sides, notes: [] };
}

function widened(bytes: Uint8Array, length: number): Uint8Array {
  const wider = new Uint8Array(length);
  wider.set(bytes);
  return wider;
}

/** A batch being filled. The fast path writes to its arrays directly. */
export class BatchBuilder {
  count = 0;
  cells: Uint8Array = new Uint8Array(0);
  lines = new Float64Array(0);
  solutions: Uint8Array | undefined;
  notes: Note[] = [];
  private passedOver: Batch['passedOver'];
  private hasEntries = false;
  private unread: NonNullable<Batch['unread']> = [];
  private sides: Pick<Batch, 'extras' | 'labels' | 'variants' | 'missingSolutions' | 'doubts'> = { extras: new Map() };

  /** Makes room for this many further entries. */
  reserve(entries: number): void {
    if (this.count + entries <= this.lines.length) return;
    const capacity = Math.max(this.count + entries, this.lines.length * 2);
    const lines = new Float64Array(capacity);
    lines.set(this.lines);
    this.lines = lines;
    this.cells = widened(this.cells, capacity * CELL_COUNT);
    this.solutions &&= widened(this.solutions, capacity * CELL_COUNT);
  }

  /** The array of solutions, which is made on first use. */
  needSolutions(): Uint8Array {
    return (this.solutions ??= new Uint8Array(this.cells.length));
  }

  passOver(line: number, count: number): void {
    (this.passedOver ??= { count: 0, line }).count += count;
  }

  /** Says what was left unread near the entries that follow. */
  setUnread(what: string | undefined): void {
    if (what !== this.unread.at(-1)?.[1]) this.unread.push([this.count, what]);
  }

  add(line: number, reading: Reading, label?: string): void {
    const { sides } = this;
    this.reserve(1);
    const index = this.count++;
    const start = index * CELL_COUNT;
    this.lines[index] = line;
    if (label !== undefined) (sides.labels ??= [])[index] = label;
    // The fast path may have left part of a line here before it gave up.
    this.cells.fill(BLANK, start, start + CELL_COUNT);
    if (reading.status !== 'read') {
      sides.extras.set(index, { status: reading.status, message: reading.message });
      return;
    }
    if (reading.missingSolution !== undefined)
      (sides.missingSolutions ??= new Map()).set(index, reading.missingSolution);
    if (reading.doubt !== undefined) (sides.doubts ??= new Map()).set(index, reading.doubt);
    const { givens, grid, struck, variant } = reading.position;
    const mark = reading.isPencilmarks && { isPencilmarks: true as const };
    if (variant.about !== undefined || !isClassic(variant))
      (sides.variants ??= new Map()).set(index, { ...puzzle(reading.position, reading.solution), ...mark });
    if (!isClassic(variant)) return;
    this.cells.set(givens, start);
    if (reading.solution !== undefined) this.needSolutions().set(reading.solution, start);
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (grid[cell] === givens[cell] && struck[cell] === 0) continue;
      sides.extras.set(index, { status: 'read', grid, struck, ...mark });
      break;
    }
  }

  /** Hands over what has been added, and starts again. */
  take(): Batch {
    const { count, sides, notes } = this;
    const size = count * CELL_COUNT;
    // A view keeps its whole buffer alive, and is cloned with it, so a mostly empty buffer is copied instead.
    const cut = count * 2 < this.lines.length ? 'slice' : 'subarray';
    const batch: Batch = { count, cells: this.cells[cut](0, size), lines: this.lines[cut](0, count), ...sides, notes };
    if (this.solutions !== undefined) batch.solutions = this.solutions[cut](0, size);
    if (this.unread.length > 0) batch.unread = this.unread;
    // The words of an input that has no puzzle are not passed over: it is skipped or fails, whole.
    this.hasEntries ||= count > 0;
    if (this.hasEntries && this.passedOver) [batch.passedOver, this.passedOver] = [this.passedOver, undefined];
    this.unread = this.unread.slice(-1).map(([, what]) => [0, what]);
    this.count = 0;
    this.cells = new Uint8Array(0);
    this.lines = new Float64Array(0);
    this.solutions = undefined;
    this.sides = { extras: new Map() };
    this.notes = [];
    return batch;
  }
}

/** Some puzzles as a batch, one to a line. */
export function batchOf(puzzles: readonly { position: Position; label?: string }[]): Batch {
  const builder = new BatchBuilder();
  puzzles.forEach(({ position, label }, index) => builder.add(index + 1, puzzle(position), label));
  return builder.take();
}
