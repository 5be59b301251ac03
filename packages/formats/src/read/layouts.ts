import type { BatchBuilder } from '../batch.ts';
import { type Reading, unsupported } from '../entry.ts';
import { Grids } from './grids.ts';
import { readHodoku } from './hodoku.ts';
import { JsonDocument, startsJson } from './json.ts';
import { Refusal } from './limits.ts';
import { LINK, readLink } from './links.ts';
import { countControls, normalise } from './normalise.ts';
import { gridWords, readLine } from './one-line.ts';
import { Sink } from './sink.ts';
import { fieldsOf, readTableRow, type Table, tableOfHeader, tableOfRow } from './table.ts';
import { isCageLine, variantInHeading, variantMessage } from './variants.ts';
import { startsXml, XmlDocument } from './xml.ts';

/** Text may have a stray control character. A line with this many is binary data. */
const BINARY_CONTROLS = 4;
/** A quoted field that is still open after this many lines was a stray quote. */
const MAX_FIELD_LINES = 50;
/** Not every `#` starts a comment: not that of our links, of a spreadsheet's errors, or of a puzzle's number. */
const COMMENT = /^\s*"?(?:#(?!\/sudoku|(?:DIV\/0|VALUE|REF|NUM)!|N\/A|NAME\?|\d{1,9}[\s,;:.]+"?[\d.]{40})|\/\/)/;

/** Sends each line to the layout that it belongs to. An input may mix layouts freely. */
export class Layouts {
  private readonly sink: Sink;
  private readonly grids: Grids;
  private document: JsonDocument | XmlDocument | undefined;
  private table: Table | undefined;
  /** The lines of a table's record whose quoted field is still open. */
  private record: { text: string; line: number }[] = [];
  private lastCageLine = -1;

  constructor(builder: BatchBuilder) {
    this.sink = new Sink(builder);
    this.grids = new Grids(this.sink);
  }

  /** Whether a bare puzzle on the next line would simply be the next entry. */
  isIdle(): boolean {
    return this.document === undefined && this.record.length === 0 && this.grids.isIdle() && this.sink.isIdle();
  }

  /** The byte between the two, if this is a table of puzzles and solutions and nothing else; otherwise -1. */
  pairDelimiter(): number {
    const { table } = this;
    const isPair = table?.confirmed === true && table.width === 2 && table.puzzle[0] === 0 && table.solution[0] === 1;
    return isPair ? table.delimiter.charCodeAt(0) : -1;
  }

  take(raw: string, line: number): void {
    const text = normalise(raw);
    if (countControls(text) >= BINARY_CONTROLS) throw new Refusal(`this is a binary file: line ${line} is not text`);
    if (this.document === undefined && this.record.length === 0) {
      if (startsXml(text)) this.document = new XmlDocument(this.sink);
      else if (startsJson(text)) this.document = new JsonDocument(this.sink);
      if (this.document !== undefined) this.grids.end();
    }
    if (this.document === undefined) this.takeRecord(text, line);
    else if (!this.document.take(text, line)) this.document = undefined;
  }

  end(): void {
    this.breakRecord();
    this.document?.end();
    this.abandon();
  }

  /** Sends on what has been read whole. */
  abandon(): void {
    this.grids.end();
    this.sink.end();
  }

  private add(line: number, readings: Reading[]): void {
    this.grids.end();
    for (const reading of readings) this.sink.add(line, reading);
  }

  private takeRecord(text: string, line: number): void {
    const { table, record } = this;
    if (
      table === undefined ||
      (record.length === 0 && (!text.includes(table.delimiter) || COMMENT.test(text)) && !text.startsWith('"'))
    ) {
      return this.takeLine(text, line);
    }
    record.push({ text, line });
    const fields = fieldsOf(record.map((part) => part.text).join('\n'), table.delimiter);
    if (fields === undefined) {
      if (record.length >= MAX_FIELD_LINES) this.breakRecord();
      return;
    }
    // Two stray quotes must not hide the puzzles between them in one field.
    const hidesPuzzles =
      record.length > 1 && fields.some((field) => field.includes('\n') && gridWords(field).length > 0);
    const reading = hidesPuzzles ? undefined : readTableRow(table, fields);
    if (
      reading === undefined ||
      (reading?.status !== 'read' && (tableOfHeader(text) !== undefined || text.search(LINK) >= 0))
    ) {
      return this.breakRecord();
    }
    this.add(record[0].line, reading === null ? [] : [reading]);
    this.record = [];
  }

  /** Reads the lines of a record that is no row of the table one by one. */
  private breakRecord(): void {
    for (const { text, line } of this.record.splice(0)) this.takeLine(text, line);
  }

  private takeLine(text: string, line: number): void {
    if (COMMENT.test(text) && !(this.grids.expectsRow() && /^\s*#\d/.test(text) && text.includes('|')))
      return this.takeTitle(text, line);
    const hodoku = readHodoku(text);
    if (hodoku !== undefined) return this.add(line, [hodoku]);
    if (isCageLine(text)) return this.takeCage(line);

    const header = gridWords(text).length === 0 ? tableOfHeader(text) : undefined;
    if (header !== undefined) {
      this.table = header;
      return this.grids.end();
    }
    const links = text.match(LINK) ?? [];
    let readings = readLine(links.length > 0 ? text.replace(LINK, ' ') : text);
    if (readings.length === 0) readings = links.flatMap((link) => readLink(link) ?? []);
    if (readings.length > 0) {
      if (readings.length > 1) this.sink.note(line, 'a line with several grids is taken for several puzzles');
      else if (readings[0].status === 'read' && readings[0].solution !== undefined && this.table?.confirmed !== true)
        this.table = tableOfRow(text);
      return this.add(line, readings);
    }
    if (!this.grids.take(text, line)) this.takeTitle(text, line);
  }

  private takeTitle(text: string, line: number): void {
    const variant = variantInHeading(text);
    if (COMMENT.test(text) && gridWords(text).length > 0) this.sink.note(line, 'a puzzle in a comment is left out');
    // A comment may stand between the rows of a grid, but a title starts a new one.
    if (variant !== undefined || !COMMENT.test(text) || !this.grids.expectsRow()) this.grids.end();
    if (variant !== undefined) this.sink.variant = variantMessage(variant);
  }

  private takeCage(line: number): void {
    if (this.lastCageLine !== line - 1) {
      // The cages belong to the grid just above them, if there is one.
      this.sink.variant = variantMessage('killer');
      this.grids.end();
      if (this.sink.variant !== undefined) this.sink.add(line, unsupported(variantMessage('killer')));
    }
    this.lastCageLine = line;
  }
}
