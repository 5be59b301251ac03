import type { Find, ReadText } from '../find.ts';
import { gridWords } from './one-line.ts';
import { fieldsOf, readTableRow, type Table, tableOfHeader, tableOfIndexed, tableOfRow } from './table.ts';

/** A quoted field that is still open after this many lines was a stray quote. */
const MAX_FIELD_LINES = 50;

/** Where records send their finds, and the lines that are no row of the table. */
export interface RecordSink {
  add(find: Find): void;
  takeOther(text: string, line: number): void;
  readText: ReadText;
}

/** Follows the table that an input has, if any, and gathers the lines of each of its rows. */
export class Records {
  private readonly sink: RecordSink;
  private table: Table | undefined;
  /** The lines of a record whose quoted field is still open. */
  private lines: { text: string; line: number }[] = [];

  /** A line with a digit too many for its cells, until the next shows whether that digit counts the rows. */
  private indexed: { text: string; line: number; table: Table } | undefined;

  constructor(sink: RecordSink) {
    this.sink = sink;
  }

  isIdle(): boolean {
    return this.lines.length === 0 && this.indexed === undefined;
  }

  /** The byte between the two, if this is a table of puzzles and solutions and nothing else; otherwise -1. */
  pairDelimiter(): number {
    const { table } = this;
    const isPair =
      table?.confirmed === true && table.names.length === 2 && table.puzzle[0] === 0 && table.solution[0] === 1;
    return isPair ? table.delimiter.charCodeAt(0) : -1;
  }

  /** Starts a table if a line is its header. */
  takeHeader(text: string): boolean {
    const table = tableOfHeader(text);
    this.table = table ?? this.table;
    return table !== undefined;
  }

  /** Starts a table, and reads its first row, if a line has a puzzle in one of its fields. */
  takeFirstRow(text: string, line: number, above: string): boolean {
    const table = this.table?.confirmed === true ? undefined : tableOfRow(text, above);
    if (table === undefined) return false;
    const finds = readTableRow(table, fieldsOf(text, table.delimiter) ?? [], line, this.sink.readText);
    if (finds === undefined) return false;
    this.table = table;
    for (const find of finds) this.sink.add(find);
    return true;
  }

  /** Takes a line if it may be a row. What then proves not to be one goes to `takeOther`. */
  take(text: string, line: number): boolean {
    if (this.takeIndexed(text, line)) return true;
    const { table, lines } = this;
    if (table === undefined || (lines.length === 0 && !text.includes(table.delimiter) && !text.startsWith('"')))
      return false;
    // A name may start with `#`, but a puzzle that does is commented out, and so is a line without one.
    const isComment =
      /^\s*(?:#(?![A-Z/0]{3,5}[!?]|N\/A|\/sudoku)|\/\/)/.test(text) &&
      (table.puzzle[0] === 0 || gridWords(text).length === 0);
    if (lines.length === 0 && (isComment || /^\s*(?:\{\s*"|\[\s*[["\d][^\]]{30})/.test(text))) return false;
    lines.push({ text, line });
    const fields = fieldsOf(lines.length === 1 ? text : lines.map((part) => part.text).join('\n'), table.delimiter);
    if (fields === undefined) {
      if (lines.length >= MAX_FIELD_LINES || (!table.confirmed && lines.length > 12)) this.end();
      return true;
    }
    // Two stray quotes must not hide the puzzles between them in one field.
    const hidesPuzzles =
      lines.length > 1 && fields.some((field) => field.includes('\n') && gridWords(field).length > 0);
    const finds = hidesPuzzles ? undefined : readTableRow(table, fields, lines[0].line, this.sink.readText);
    if (finds === undefined || (finds[0]?.reading.status !== 'read' && tableOfHeader(text) !== undefined)) this.end();
    else for (const find of finds) this.sink.add(find);
    this.lines = [];
    return true;
  }

  /** Passes on the lines of a record that is no row of the table, one by one. */
  end(): void {
    const { indexed } = this;
    this.indexed = undefined;
    for (const { text, line } of indexed ? [indexed] : this.lines.splice(0)) this.sink.takeOther(text, line);
  }

  private takeIndexed(text: string, line: number): boolean {
    const { indexed } = this;
    const table = this.table?.confirmed === true || this.lines.length > 0 ? undefined : tableOfIndexed(text);
    if (indexed === undefined) {
      if (table !== undefined && this.table?.names.length !== table.names.length) this.indexed = { text, line, table };
      return this.indexed !== undefined;
    }
    if (table?.names.length === indexed.table.names.length && Number(text[0]) === Number(indexed.text[0]) + 1) {
      [this.table, this.indexed] = [table, undefined];
      this.take(indexed.text, indexed.line);
      return false;
    }
    this.end();
    return this.takeIndexed(text, line);
  }
}
