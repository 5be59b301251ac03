import { ALL_DIGITS, CELL_COUNT, CLASSIC } from '@deduce/core/sudoku';
import { malformed, puzzle, type Puzzle, type Reading } from '../../entry.ts';
import { digitsIn, struckFrom } from '../cells/pencilmarks.ts';
import type { Sink } from '../find.ts';
import { builds, isFull } from '../solutions.ts';
import { type Block, readBlock } from './block.ts';
import type { Row } from './row.ts';

/** The headings of SadMan's sections, under which a grid adds to the puzzle before it. */
const SECTION = /^\[(state|pencilmarks|colou?rs)\]$/i;

/** Joins the grids that describe one puzzle: its givens, its state and its candidates. */
export class Sections {
  private readonly sink: Sink;
  /** The last grid, until it is clear that the next does not add to it. */
  private held: Block | undefined;
  private section: string | undefined;
  /** The lines of the last frames of Simple Sudoku's clipboard. */
  private starFrames: number[] = [];

  constructor(sink: Sink) {
    this.sink = sink;
  }

  isIdle(): boolean {
    return this.held === undefined && this.section === undefined;
  }

  static isHeading(text: string): boolean {
    return SECTION.test(text.trim());
  }

  takeHeading(text: string): void {
    this.section = text.trim().slice(1, -1).toLowerCase();
  }

  takeFrame(text: string, line: number): void {
    if (text.trim() === '*-----------*') this.starFrames = [...this.starFrames.slice(-3), line];
  }

  takeRows(rows: Row[]): void {
    const { held, section } = this;
    if (section === 'pencilmarks' && held?.reading.status === 'read' && rows[0].kind === 'delimited')
      held.reading = withNotes(held.reading, rows);
    else if (section?.startsWith('colo') !== true) for (const block of readBlock(rows)) this.take(block);
    this.section = undefined;
  }

  take(block: Block): void {
    const { held, section } = this;
    if (held !== undefined && section !== undefined && held.reading.status !== 'read') return;
    if (held?.reading.status === 'read' && (section !== undefined || this.continues(held, block))) {
      held.reading = extended(held.reading, block, section);
      held.hasMarks ||= block.hasMarks;
      return;
    }
    this.end();
    this.held = block;
  }

  end(): void {
    if (this.held !== undefined) this.sink.add({ line: this.held.line, reading: this.held.reading, form: 'drawn' });
    this.held = this.section = undefined;
  }

  /** Simple Sudoku's clipboard has the givens, perhaps the state, and then the candidates, with no headings. */
  private continues(held: Block, next: Block): boolean {
    if (held.hasMarks === true || held.reading.status !== 'read' || next.reading.status !== 'read') return false;
    const { grid } = held.reading.position;
    const later = next.reading.position.grid;
    if (next.hasMarks === true) return builds(later, grid);
    return this.starFrames.includes(next.line - 1) && builds(later, grid) && !builds(grid, later) && !isFull(later);
  }
}

function extended({ position }: Puzzle, { reading, line }: Block, section: string | undefined): Reading {
  const what = `the ${section ?? 'state'} at line ${line}`;
  if (reading.status !== 'read') return malformed(`${what}: ${reading.message}`);
  const { grid, struck } = reading.position;
  if (!builds(grid, position.givens)) return malformed(`${what} does not keep the givens`);
  return puzzle({ variant: CLASSIC, givens: position.givens, grid, struck });
}

/** SadMan lists the candidates of each cell between commas. A cell with none listed has not been worked on. */
function withNotes({ position }: Puzzle, rows: Row[]): Reading {
  const lists = rows.flatMap((row) => row.cells);
  if (lists.length !== CELL_COUNT)
    return malformed(`the pencil marks at line ${rows[0].line} have ${lists.length} cells, need ${CELL_COUNT}`);
  return puzzle({ ...position, struck: struckFrom(position.grid, (cell) => digitsIn(lists[cell]) || ALL_DIGITS) });
}
