import type { Sink } from '../find.ts';
import { Blocks, MAX_RUN } from './blocks.ts';
import { isLoose, type LooseLine, readLoose } from './loose.ts';
import { markedRowOf } from './markup.ts';
import { blankSignOf, isRule, plainRowOf, type Row, rowOf } from './row.ts';
import { Sections } from './sections.ts';

/** Reads grids that are drawn over several lines. It sorts lines into rows, gaps and rules, for `Blocks` to group. */
export class Grids {
  private readonly sink: Sink;
  private readonly sections: Sections;
  private readonly blocks: Blocks;
  /** Lines that wait for the end of their run, to be read as a whole or else one by one. */
  private loose: LooseLine[] = [];
  /** Lines that are rows of blanks or rules; the next row will show which. */
  private doubtful: Row[] = [];

  constructor(sink: Sink) {
    this.sink = sink;
    this.sections = new Sections(sink);
    this.blocks = new Blocks((rows) => this.sections.takeRows(rows));
  }

  isIdle(): boolean {
    return this.blocks.isIdle() && this.sections.isIdle() && this.loose.length === 0 && this.doubtful.length === 0;
  }

  /** Whether rows of a grid have been seen, and more are due. */
  expectsRow(): boolean {
    this.settleLoose();
    return this.blocks.openRow() !== undefined;
  }

  /** Takes a line if it is plainly a row. That spares most lines of a grid every other test, and keeps brackets from it. */
  takePlain(text: string, line: number): boolean {
    const plain = this.loose.length === 0 && /[.0]/.test(text) ? plainRowOf(text, line) : undefined;
    const row = plain ?? markedRowOf(text, line);
    if (row !== undefined) this.addRow(row);
    return row !== undefined;
  }

  /** Takes a line if it belongs to a grid. */
  take(text: string, line: number): boolean {
    const mayWait = this.loose.length > 0 || this.blocks.openRow() === undefined;
    if (text === '' ? this.loose.length > 0 || line === 1 : mayWait && isLoose(text, this.loose.at(-1)?.text)) {
      if (this.loose.length >= MAX_RUN && text === '') this.settleLoose();
      if (this.loose.push({ text, line }) >= 2 * MAX_RUN) this.settleLoose();
      return true;
    }
    this.settleLoose();
    return this.takeOne(text, line);
  }

  addRow(row: Row): void {
    this.settleLoose();
    this.settleDoubts(row);
    this.blocks.addRow(row);
  }

  /** Ends the open grid, at a line that is no part of one. */
  end(): void {
    this.settleLoose();
    this.doubtful.length = 0;
    this.blocks.end();
    this.sections.end();
  }

  private takeOne(text: string, line: number): boolean {
    if (Sections.isHeading(text)) {
      this.blocks.end();
      this.sections.takeHeading(text);
      return true;
    }
    const sign = blankSignOf(text);
    if (sign !== undefined && this.doubtful.length < 9) {
      const row: Row = { line, cells: Array.from({ length: 9 }, () => sign), kind: 'drawn' };
      if (this.blocks.openRow() !== undefined && this.blocks.uses(sign)) this.blocks.addRow(row);
      else this.doubtful.push(row);
      return true;
    }
    const isFrame = isRule(text) && !/^[\s|]*\.(?:[\s|+]*\.){8}[\s|]*$/.test(text);
    const row =
      isFrame || text === '' ? undefined : (plainRowOf(text, line) ?? rowOf(text, line, this.blocks.openRow()));
    this.settleDoubts(row);
    if (row !== undefined) this.blocks.addRow(row);
    else if (/^[\s,;|"]*$/.test(text)) this.blocks.addBlank();
    else if (isFrame) this.blocks.addRule();
    else return false;
    if (isFrame) this.sections.takeFrame(text, line);
    return true;
  }

  private settleDoubts(next: Row | undefined): void {
    if (this.doubtful.length === 0) return;
    for (const row of this.doubtful.splice(0)) {
      if (next?.cells.includes(row.cells[0]) === true) this.blocks.addRow(row);
      else this.blocks.addRule();
    }
  }

  private settleLoose(): void {
    if (this.loose.length === 0) return;
    const lines = this.loose.splice(0);
    const blocks = readLoose(lines);
    if (blocks !== undefined) this.blocks.end();
    for (const block of blocks ?? []) this.sections.take(block);
    for (const { text, line } of blocks === undefined ? lines : []) {
      if (this.takeOne(text, line)) continue;
      this.end();
      this.sink.title(text);
    }
  }
}
