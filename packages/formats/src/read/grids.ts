import { ALL_DIGITS } from '@deduce/core/sudoku';
import { malformed, puzzle, type Puzzle, type Reading } from '../entry.ts';
import { type Block, readBlock } from './block.ts';
import { Blocks } from './blocks.ts';
import { digitsIn, struckFrom } from './pencilmarks.ts';
import { blankSignOf, isRule, type Row, rowOf } from './row.ts';
import { builds, isFull, type Sink } from './sink.ts';

/** The headings under which a grid adds to the puzzle before it. The first three are SadMan's sections. */
const SECTION = /^\s*(?:\[(state|pencilmarks|colou?rs)\]|\[?(solution)\]?:?)\s*$/i;

/** Reads grids of nine lines. Several may describe one puzzle: its givens, its state, its candidates, its solution. */
export class Grids {
  private readonly sink: Sink;
  private readonly blocks = new Blocks((rows) => this.takeBlock(rows));
  /** The last grid, until it is clear that the next does not add to it. */
  private held: Block | undefined;
  private section: string | undefined;
  /** The line of the last frame of Simple Sudoku's clipboard. */
  private starFrames: number[] = [];
  /** A line that is a row of blanks or a rule; the next row will show which. */
  private doubtful: { row: Row; sign: string }[] = [];

  constructor(sink: Sink) {
    this.sink = sink;
  }

  isIdle(): boolean {
    return this.blocks.isIdle() && this.held === undefined && this.section === undefined && this.doubtful.length === 0;
  }

  /** Whether rows of a grid have been seen, and more are due. */
  expectsRow(): boolean {
    return this.blocks.expectsRow();
  }

  /** Takes a line if it belongs to a grid. */
  take(text: string, line: number): boolean {
    const section = SECTION.exec(text);
    if (section !== null) {
      this.blocks.end();
      this.section = (section[1] ?? section[2]).toLowerCase();
      return true;
    }
    const sign = blankSignOf(text);
    if (sign !== undefined && this.doubtful.length < 9) {
      const row = { line, cells: Array.from({ length: 9 }, () => sign), delimited: false };
      if (this.blocks.expectsRow() && this.blocks.uses(sign)) this.blocks.addRow(row);
      else this.doubtful.push({ row, sign });
      return true;
    }
    const row = isRule(text) ? undefined : rowOf(line, text, this.blocks.expectsRow());
    for (const doubt of this.doubtful.splice(0)) {
      if (row?.cells.includes(doubt.sign) === true) this.blocks.addRow(doubt.row);
      else this.blocks.addRule();
    }
    if (row !== undefined) this.blocks.addRow(row);
    else if (/^[\s,;|"]*$/.test(text)) this.blocks.addBlank();
    else if (isRule(text)) this.blocks.addRule();
    else return false;
    if (/^\s*\*-{11}\*\s*$/.test(text)) this.starFrames = [...this.starFrames.slice(-3), line];
    return true;
  }

  /** Ends the open grid, at a line that is no part of one. */
  end(): void {
    this.doubtful = [];
    this.blocks.end();
    this.release();
    this.section = undefined;
  }

  private release(): void {
    if (this.held !== undefined) this.sink.add(this.held.line, this.held.reading);
    this.held = undefined;
  }

  private takeBlock(rows: Row[]): void {
    const { held, section } = this;
    this.section = undefined;
    if (section?.startsWith('colo') === true) return;
    if (section === 'pencilmarks' && held?.reading.status === 'read' && rows[0].delimited) {
      held.reading = withNotes(held.reading, rows);
      return;
    }
    const block = readBlock(rows);
    if (block === undefined) return;
    if (block.note !== undefined) this.sink.note(block.line, block.note);
    if (held !== undefined && section !== undefined && held.reading.status !== 'read') return;
    if (held?.reading.status === 'read' && (section !== undefined || this.continues(held, block))) {
      held.reading = extended(held.reading, block, section);
      held.hasMarks ||= block.hasMarks;
      return;
    }
    this.release();
    this.held = block;
  }

  /** Simple Sudoku's clipboard has the givens, perhaps the state, and then the candidates, with no headings. */
  private continues(held: Block, next: Block): boolean {
    if (held.hasMarks || held.reading.status !== 'read' || next.reading.status !== 'read') return false;
    const { grid } = held.reading.position;
    const later = next.reading.position.grid;
    if (next.hasMarks) return builds(later, grid);
    return this.starFrames.includes(next.line - 1) && builds(later, grid) && !builds(grid, later) && !isFull(later);
  }
}

function extended({ position, solution }: Puzzle, { reading, line }: Block, section: string | undefined): Reading {
  const what = `the ${section ?? 'state'} at line ${line}`;
  if (reading.status !== 'read') return malformed(`${what}: ${reading.message}`);
  const { grid, struck } = reading.position;
  if (section === 'solution') return isFull(grid) ? puzzle(position, grid) : malformed(`${what} has blank cells`);
  if (!builds(grid, position.givens)) return malformed(`${what} does not keep the givens`);
  return puzzle({ givens: position.givens, grid, struck }, solution);
}

/** SadMan lists the candidates of each cell between commas. A cell with none listed has not been worked on. */
function withNotes({ position, solution }: Puzzle, rows: Row[]): Reading {
  const lists = rows.flatMap((row) => row.cells);
  if (lists.length !== 81)
    return malformed(`the pencil marks at line ${rows[0].line} have ${lists.length} cells, need 81`);
  return puzzle(
    { ...position, struck: struckFrom(position.grid, (cell) => digitsIn(lists[cell]) || ALL_DIGITS) },
    solution,
  );
}
