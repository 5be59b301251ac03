// Gathers the rows of drawn grids. Rows that make no grid are failures.
import { counted } from '@deduce/core';
import { malformed, type Reading } from '../../entry.ts';
import { readCells } from '../cells/grid.ts';
import { hasPiece, isDigit, isGridLike } from '../cells/signs.ts';
import { smallSide } from '../cells/sizes.ts';
import { type Draft, strong } from '../draft.ts';
import { explain, isCounting, patternOf, readDrawn } from './drawn.ts';
import type { Row } from './row.ts';
import { cellsOf } from './splits.ts';

/** Grids with no gap between them are read in runs of this many rows, which every usual size divides. */
const MAX_RUN = 5040;
/** No grid has more lines than this, with all its frames. */
const MAX_LINES = 90;
/** What may stand above a grid: its number, or its size. */
const NUMBER = /^\W{0,2}([1-9]\d{0,6}|0\d?)[.):]?\s*$/;
const SIZE = /^\s*([4-9]|1[0-6]|25) ?[x×, ] ?\1\s*$/;
/** A line of a program whose names are single letters, `N = 9`, or a solver's step, `r2c1<>7`. */
const STATEMENT = /^\W*\p{L}.{0,30}[=[(]|r\dc\d/u;
/** Simple Sudoku draws this around a puzzle, and around its state. */
const STAR_FRAME = /^\s*\*-{11,}\*\s*$/;

/** Where blocks send their grids, and the lines that turn out to be words. */
export interface BlockOutput {
  add(draft: Draft): void;
  takeWords(text: string, line: number, isBare?: boolean): void;
  readonly hasPuzzles: boolean;
  /** In a program, a few numbers outside its lists mean nothing. */
  readonly isProgram: boolean;
}

const isRow = ({ isGap }: Row): boolean => !isGap;
const shapeOf = ({ prefix }: Row): string => prefix.replace(/\d+/g, '');

export class Blocks {
  private readonly output: BlockOutput;
  /** The rows and gaps since the last grid. */
  private lines: Row[] = [];
  /** How many rows have come since the last gap, and how many between the two frames before that. */
  private run = 0;
  private band = 0;
  /** The last number that stood alone on a line. */
  private number = 0;
  isIdle = true;

  constructor(output: BlockOutput) {
    this.output = output;
  }

  add(row: Row): void {
    const last = this.lines.at(-1);
    const isSize = SIZE.test(row.text) && row.prefix === '' && this.isIdle;
    if (row.prefix !== '' && last !== undefined && shapeOf(row) !== shapeOf(last)) this.flush();
    // Framed grids may follow each other with no gap.
    else if (!row.isGap && this.run > 1 && this.run === this.band) this.settle(false);
    if (isSize) return this.output.takeWords(row.text.replace(/(\d+)\D+/, '$1x'), row.line);
    this.lines.push(row);
    this.isIdle &&= row.isGap;
    if (row.isGap && this.run > 0) this.band = /--|==/.test(row.text) ? this.run : 0;
    this.run = row.isGap ? 0 : this.run + 1;
    if (row.isGap) this.settle(row.text === '');
    // Three bands that lack a row are no start for the next grid.
    if (row.text === '' && /^ *(?:rr +rrr +rrr|rrr +rr +rrr|rrr +rrr +rr) $/.test(patternOf(this.lines))) this.flush();
    if (row.isGap ? this.lines.length > MAX_LINES : this.run >= MAX_RUN) this.flush();
  }

  /** Ends the rows so far. */
  flush(): void {
    this.settle(true);
    if (!this.isIdle) this.fail(this.lines, false);
    this.restart([]);
  }

  private restart(gaps: Row[]): void {
    [this.lines, this.isIdle, this.run, this.band] = [gaps, true, 0, 0];
  }

  /** Reads the grid that the last rows make, if they do. It starts after a gap, or after one line that is unlike it. */
  private settle(isAtEnd: boolean): void {
    const { lines } = this;
    const startsRun = (at: number): boolean => lines[at - 1]?.isGap ?? true;
    const isHead = (head: Row, row: Row): boolean =>
      shapeOf(head) !== shapeOf(row) || Math.abs(head.text.length - row.text.length) > 2 || isCounting(cellsOf(head));
    for (let start = 0; start < lines.length - 1 && !this.isIdle; start++) {
      if (
        isRow(lines[start]) &&
        (startsRun(start) || (startsRun(start - 1) && isHead(lines[start - 1], lines[start])))
      ) {
        const rest = this.read(lines, start, isAtEnd);
        if (rest !== undefined) this.restart(rest);
      }
    }
  }

  /** Reads the rows from `start` on, after failing those before them. Returns the gaps that are left. */
  private read(lines: Row[], start: number, isAtEnd: boolean): Row[] | undefined {
    const end = lines.findLastIndex(isRow) + 1;
    const before = lines.slice(lines.slice(0, start).findLastIndex(isRow) + 1, start);
    const grids = readDrawn(
      lines.slice(start, end),
      isAtEnd ? before.slice(-3) : [],
      isAtEnd ? lines.slice(end, end + 3) : [],
    );
    if (grids === undefined) return undefined;
    const [first, second] = grids[0].rows;
    const front = lines.slice(0, lines.indexOf(first));
    // The rows before it may be a grid whose first or last row is all blanks.
    if (front.some(isRow) && this.read(front, front.findIndex(isRow), true) === undefined) this.fail(front, true);
    if (first.prefix !== '' && shapeOf(first) !== shapeOf(second)) this.output.takeWords(first.prefix, first.line);
    const isFramed = before.some(({ text }) => STAR_FRAME.test(text));
    for (const { rows, cells, reading } of grids) {
      const draft: Draft = { line: rows[0].line, reading, form: 'rows', drawing: { cells, isFramed } };
      this.output.add(first.isCode === true ? draft : strong(draft));
    }
    return lines.slice(lines.indexOf(grids.at(-1)!.rows.at(-1)!) + 1);
  }

  private fail(lines: Row[], isAboveGrid: boolean): void {
    const all = lines.filter(isRow);
    const isHeads = (row: Row): boolean => (isAboveGrid || all.length === 1) && isCounting(cellsOf(row));
    const rows = all.some(({ text }) => /[\p{L}\d]/u.test(text)) ? all.filter((row) => !isHeads(row)) : [];
    const isWhole = (row: Row): boolean => cellsOf(row).length > 45 || smallSide(cellsOf(row)) !== undefined;
    if (rows.length < 3 || rows.every(isWhole)) return rows.forEach((row) => this.failRow(row, isAboveGrid));
    const { reading, cells } = explain(rows);
    // A grid with few blanks shows by its rows of nine.
    const isNearlyWhole =
      rows.length >= 7 && cells.length === 9 * rows.length && cells.every(isDigit) && !rows[0].isCode;
    const isStray = reading.status === 'malformed' && !isNearlyWhole && (!isGridLike(cells) || cells.length < 45);
    const isWords =
      !/\d/.test(cells.join('')) || (rows[0].isCode === true && rows.length < 8 && cells.length !== 9 * rows.length);
    const isCode =
      this.output.isProgram && !rows.some((row) => cellsOf(row).length === 9 && hasPiece(cellsOf(row).join('')));
    if (isStray && (isWords || isCode))
      for (const { text, line, isBare } of rows) this.output.takeWords(text, line, isBare);
    else this.output.add({ line: rows[0].line, reading, form: 'rows', evidence: isStray ? 'weak' : undefined });
  }

  /** A row on its own is a small puzzle, a number, words that end in some digits, or else a failure. */
  private failRow(row: Row, isAboveGrid: boolean): void {
    const { text, line, prefix } = row;
    const cells = cellsOf(row);
    const number = prefix === '' ? Number(NUMBER.exec(text)?.[1]) : Number.NaN;
    const isCount =
      number <= 1 || number === this.number + 1 || (number > 0 && (!this.output.hasPuzzles || isAboveGrid));
    const isPiece = hasPiece(cells.join('')) || /^(?: ?[\d.]){3,} [0.](?: [\d.])* ?$/.test(text);
    const hasWords = prefix !== '' || STATEMENT.test(text);
    const endsWords = !isPiece && (this.output.isProgram || (hasWords && (cells.length < 17 || text.endsWith(';'))));
    if (isCount) this.number = number;
    const add = (reading: Reading, evidence: Draft['evidence']): void =>
      this.output.add({ line, reading, form: 'line', evidence });
    const isAlone = prefix === '' && row.isCode !== true;
    if (smallSide(cells) !== undefined || isGridLike(cells)) add(readCells(cells), isAlone ? 'strong' : undefined);
    else if (isCount || endsWords || row.isCode === true || !/\d/.test(text))
      this.output.takeWords(prefix + text, line, row.isBare);
    else add(malformed(`${counted(cells.length, 'cell')}, need 81`), 'weak');
  }
}
