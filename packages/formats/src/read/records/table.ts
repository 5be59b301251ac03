// CSV, TSV, Markdown's tables, and the sheets and HTML tables that are written out as lines with tabs.
import { counted } from '@deduce/core';
import { CELL_COUNT } from '../../batch.ts';
import { NO_VALUE } from '../cells/signs.ts';
import { type Context, isWeak, type Line, type Output } from '../draft.ts';
import { kindsInField } from '../kinds.ts';
import { checkLength } from '../limits.ts';
import { GRID_NAME, PUZZLE_NAME, stemOf } from '../names.ts';
import { recordsFor, type Siblings } from './siblings.ts';
import { branch, type Node, scalar } from './tree.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
/** An empty row, a rule or a fence, or what a database prints below a table. */
const GAP = /^(?:[\s,;|:"`+-]*|\(\d+ rows?\)|\\\.)$/;
/** A quote that is still open after this many lines was a stray one. */
const MAX_FIELD_LINES = 5000;

/** Cells as one line of a table. A line break within one is written as a program would, and is read back as one. */
export function tableLine(cells: readonly string[]): string {
  const fields = cells.map((cell) => cell.replace(/\r?\n/g, '\\n').replaceAll('\t', ' '));
  return fields
    .map((field) => (field.includes('"') && fields.length > 1 ? `"${field.replaceAll('"', '""')}"` : field))
    .join('\t');
}

/** The fields of a row, or what is wrong with its quotes. */
function split(text: string, delimiter: string, { libraries }: Context): string[] | 'open' | 'damaged' {
  if (delimiter === '|')
    return text
      .trim()
      .replace(/^\||\|$/g, '')
      .split('|');
  if (!text.includes('"')) return text.split(delimiter);
  const { data, errors } = libraries!.Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  return errors.length === 0 ? data[0] : errors[0].code === 'MissingQuotes' ? 'open' : 'damaged';
}

/** The columns that are the cells of one grid each, in their order: `c0` to `c80`, or `r1c1` to `r9c9`. */
function cellColumns(names: string[]): number[][] {
  const isLettered = names.includes('A1') && names.includes('I9');
  const stems = names.map((name) => (isLettered ? stemOf(name) : name.replace(/\d+/g, '')));
  const groups = [...new Set(stems)].map((stem) =>
    [...stems.keys()].filter((at) => stems[at] === stem && names[at] !== ''),
  );
  const inOrder = (a: number, b: number): number => names[a].localeCompare(names[b], 'en', { numeric: true });
  return groups.filter(({ length }) => length === CELL_COUNT).map((columns) => columns.sort(inOrder));
}

/** The rows of one table. Each is a record, and gives an entry. */
export class Table {
  private readonly records: Siblings;
  private readonly context: Context;
  private readonly delimiter: string;
  /** Absent if it has no header. */
  private readonly names: string[] | undefined;
  private readonly grids: number[][];
  /** The lines of a row whose quoted field has not ended. */
  private open: Line[] = [];
  private openLength = 0;
  private isAfterGap = false;
  private width = 0;

  constructor(output: Pick<Output, 'add'>, context: Context, delimiter: string, names?: string[]) {
    this.records = recordsFor(output, context);
    this.context = context;
    this.delimiter = delimiter;
    this.names = names?.map((name) => name.trim());
    this.width = names?.length ?? 0;
    this.grids = this.names !== undefined && this.names.length >= CELL_COUNT ? cellColumns(this.names) : [];
  }

  /** The byte between the two, if each row is a puzzle and its solution and no more; 0 for a puzzle alone; or else -1. */
  get plainDelimiter(): number {
    const { known, isSettled } = this.records;
    const [first, second] = this.names ?? ['1', '2'];
    if (!isSettled || this.open.length > 0 || !known.puzzles.has(first) || this.width > 2) return -1;
    return this.width === 1 ? 0 : known.solutions.has(second) ? this.delimiter.charCodeAt(0) : -1;
  }

  /** Takes a line, unless the table has ended before it. */
  take(text: string, line: number): boolean {
    if (this.open.length > 0) {
      checkLength((this.openLength += text.length), 'a field');
      const isLast = text.split('"').length % 2 === 0;
      if (this.open.push({ text, line }) > MAX_FIELD_LINES) this.giveUpQuote();
      else if (isLast) this.takeRow(this.open.splice(0));
      return true;
    }
    const isRow = text.includes(this.delimiter);
    if (text.length < 200 && GAP.test(text) && !NO_VALUE.test(text)) {
      this.isAfterGap = true;
      return this.names !== undefined || isRow;
    }
    // Without a header, only a row that starts with something else could be cut short and leave no trace.
    const mustBeRow = !this.isAfterGap && (this.names !== undefined || !this.records.known.puzzles.has('1'));
    if (!isRow && (!mustBeRow || (this.names === undefined && /^[\d.]{81}$/.test(text)))) return false;
    if (/^#+ |^\/\//.test(text) || (/^#(?!\/)/.test(text) && !isRow && !NO_VALUE.test(text)))
      return this.names !== undefined;
    this.isAfterGap = false;
    this.takeRow([{ text, line }]);
    return true;
  }

  end(): void {
    while (this.open.length > 0) this.giveUpQuote();
    this.records.end();
  }

  private giveUpQuote(): void {
    const [first, ...others] = this.open.splice(0);
    this.records.fail(first.line, 'a quote in this row is never closed');
    for (const { text, line } of others)
      if (!this.take(text, line) && text.trim() !== '') this.takeRow([{ text, line }]);
  }

  private takeRow(lines: Line[]): void {
    const { names } = this;
    const [{ line, text }] = lines;
    const fields = split(
      lines.length === 1 ? text : lines.map((each) => each.text).join('\n'),
      this.delimiter,
      this.context,
    );
    if (fields === 'open' && lines.length === 1) [this.open, this.openLength] = [lines, 0];
    else if (typeof fields === 'string') this.records.fail(line, 'a quote in this row is out of place');
    else if (fields.length < this.width && this.isCutShort(fields.length))
      this.records.fail(line, `this row has ${counted(fields.length, 'field')}, need ${this.width}`);
    else if (!fields.every((field, at) => field.trim() === names?.[at]))
      this.records.addRow(this.recordOf(fields, line));
  }

  /** Whether a short row lacks its puzzle, or may lack a rule. */
  private isCutShort(length: number): boolean {
    const [key] = this.records.known.puzzles;
    if (this.names === undefined) return Number(key) > length;
    return this.names.indexOf(key) >= length || this.names.some((name) => kindsInField(name, 'killer').length > 0);
  }

  private recordOf(fields: string[], line: number): Node {
    const { names, grids } = this;
    this.width = Math.max(this.width, fields.length);
    const nodes = fields.map((field, at) => scalar('text', names?.[at] ?? '', line, field));
    if (grids.length === 0) return branch(names === undefined ? 'tuple' : 'record', '', line, nodes);
    const cellsIn = (columns: number[]): Node[] =>
      columns.filter((at) => at < fields.length).map((at) => ({ ...nodes[at], name: '' }));
    const lists = grids.map((columns, at) =>
      branch('list', at === 0 ? 'cells' : stemOf(names![columns[0]]), line, cellsIn(columns)),
    );
    const taken = new Set(grids.flat());
    return branch('record', '', line, [...nodes.filter((_, at) => !taken.has(at)), ...lists]);
  }
}

/** The first field that is a puzzle and nothing more. Without a header, a damaged one may be part of something else. */
function puzzleColumn(fields: string[], context: Context): number {
  const isPuzzle = (field: string): boolean =>
    /^(?:[^\s([{“]+|[\d\s.,|_*[\]-]+)$/.test(field.trim()) &&
    context.readValue(field, 0).some((draft) => !isWeak(draft) && draft.reading.status === 'read');
  return fields.length < CELL_COUNT ? fields.findIndex(isPuzzle) : -1;
}

/** Whether a line names a column. A first row that lacks its puzzle does not: it has no value there, or has a number. */
function isHeadOf(names: string[], column: number): boolean {
  const name = names[column]?.trim() ?? '';
  const isNumber = (text: string): boolean => /^\s*[\d.]+\s*$/.test(text);
  return name !== '' && !NO_VALUE.test(name) && (isNumber(name) || !names.some(isNumber));
}

/** Whether a text is in a notation with rules. Some have commas of their own. */
function hasRules(text: string, context: Context): boolean {
  const readings = context.readValue(text, 0).map(({ reading }) => reading);
  return readings.some(
    (each) => each.statesRules || (each.status === 'read' && each.position.variant.rules.length > 0),
  );
}

/** The table whose first row with a puzzle is this line, if it is one under this delimiter. */
function tableAt(
  text: string,
  delimiter: string,
  above: Line[],
  output: Pick<Output, 'add'>,
  context: Context,
): Table | undefined {
  const fieldsIn = (each: string): string[] => [split(each, delimiter, context)].filter(Array.isArray).flat();
  const [fields, heads] = [fieldsIn(text), above.map((each) => fieldsIn(each.text))];
  const namesCells = fields.length < 999 && new Set(fields).size >= CELL_COUNT && cellColumns(fields).length > 0;
  if (namesCells) return new Table(output, context, delimiter, fields);

  const column = puzzleColumn(fields, context);
  const isHeader = (names: string[]): boolean =>
    names.length > 1 && names.every((name) => /^[^={}[\]]{0,60}$/.test(name));
  // The header is the nearest line that names a puzzle, or else the first that has a name above the puzzle.
  const named = heads.findLastIndex(
    (names) =>
      isHeader(names) &&
      names.some((name) => namesPuzzle(name, context) || (GRID_NAME.test(name) && text.length > 30)) &&
      (column >= 0 || fields.length === 0 || names.length === fields.length),
  );
  const fits = (names: string[], at: number): boolean =>
    fields.length === 0
      ? above[at].line === 1
      : fields.length > 1 && names.length >= fields.length - 1 && isHeadOf(names, column);
  const header = named >= 0 ? named : heads.findIndex((names, at) => isHeader(names) && fits(names, at));
  const isRow = column >= 0 && !text.startsWith('|') && fields.filter((field) => field.trim() !== '').length > 1;
  if (header < 0 && !isRow) return undefined;
  // Our line without givens has no clear end, so a comma may as well be a slip within it.
  if (header < 0 && /^\s*sudoku\d+\/(?!.*givens:)/.test(fields[column]) && delimiter !== '\t') return undefined;
  if (named < 0 && column >= 0 && hasRules(text, context) && !hasRules(fields[column], context)) return undefined;

  const table = new Table(output, context, delimiter, heads[header]);
  const first = header >= 0 ? header : heads.findLastIndex(({ length }) => length !== fields.length) + 1;
  for (const row of above.splice(first)) table.take(row.text, row.line);
  return table;
}

function namesPuzzle(name: string, { options }: Context): boolean {
  return name === options.puzzleField || PUZZLE_NAME.test(name.trim());
}

/**
 * The table that a line is the first row of, if it is one: it has a puzzle for a field, or is under a header that names
 * one. `above` are the lines of words just before it, and the header and any damaged rows are taken from them.
 */
export function startTable(
  text: string,
  above: Line[],
  output: Pick<Output, 'add'>,
  context: Context,
): Table | undefined {
  const last = above.at(-1);
  const only = last?.line === 1 ? /^"?([a-z_]+)"?$/.exec(last.text)?.[1] : undefined;
  if (only !== undefined && namesPuzzle(only, context) && /^"|^\S{30,}$/.test(text) && above.pop())
    return new Table(output, context, ',', [only]);
  // A field may hold another delimiter, so the one that the header has comes first.
  const inHeader = DELIMITERS.filter((delimiter) => last?.text.includes(delimiter));
  for (const delimiter of new Set([...inHeader, ...DELIMITERS])) {
    const isUnderHeader =
      inHeader.includes(delimiter) && last!.text.split(delimiter).every((name) => /^\w+$/.test(name));
    const table =
      text.includes(delimiter) || isUnderHeader ? tableAt(text, delimiter, above, output, context) : undefined;
    if (table !== undefined) return table;
  }
  return undefined;
}
