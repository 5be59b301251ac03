import { columnOf, rowOf } from '@deduce/core/sudoku';
import type { Row } from '../drawn/row.ts';
import { Group } from '../group.ts';
import { ASIDE_NAME, kindOf, MAP_NAME, puzzleRank } from '../names.ts';
import { Run } from './run.ts';

const ROW_FIELD = /^(?:data-)?(?:r|row|y)$/i;
const COLUMN_FIELD = /^(?:data-)?(?:c|col|column|x)$/i;
const INDEX_FIELD = /^(?:data-)?(?:index|idx|pos|position)$/i;
const VALUE_FIELD = /^(?:data-)?(?:v|val|value|digit|num|number|n)$/i;

/** What an item is called. */
export interface Key {
  name: string;
  /** Whether the name is part of the data, as a quoted key or an element is, and not a word in a program. */
  isField: boolean;
}

/** An open list, record or element. */
export class Node extends Group {
  readonly line: number;
  readonly key: Key | undefined;
  /** Whether it lies under a key for notes or maps, where nothing is a puzzle. */
  readonly isAside: boolean;
  /** Whether one of its keys is a field. */
  hasFields = false;
  /** The first values under a key such as `regions`, however deep they lie. Its nodes share them. */
  readonly labels: string[] | undefined;
  /** What opened it, if a bracket did. */
  bracket: string | undefined;
  hasCages = false;
  hasGridOfObjects = false;
  items = 0;
  run: Run | undefined;
  /** What it holds, if it turns out to stand for one cell. */
  private value: string | undefined;
  private row: string | undefined;
  private column: string | undefined;

  constructor(line: number, key?: Key, parent?: Node) {
    super();
    this.line = line;
    this.key = key;
    this.labels = parent?.labels ?? (key !== undefined && MAP_NAME.test(key.name) ? [] : undefined);
    this.isAside =
      this.labels !== undefined || parent?.isAside === true || (key !== undefined && ASIDE_NAME.test(key.name));
  }

  /** Whether its name says that it holds a puzzle. */
  get isMeant(): boolean {
    const { key } = this;
    return key?.isField === true && puzzleRank(key.name) >= 0 && !/^(?:value|input)$/i.test(key.name);
  }

  count(key: Key | undefined): void {
    this.items++;
    this.isRecord ||= key !== undefined;
    this.hasFields ||= key?.isField === true;
  }

  addRow(row: Row, key: Key | undefined): void {
    this.runFor(key, row.line).rows.push(row);
  }

  addCell(text: string, line: number, key: Key | undefined): void {
    const name = key?.name;
    if (name === undefined || name === this.key?.name || VALUE_FIELD.test(name)) this.value ||= text;
    else if (ROW_FIELD.test(name)) this.row = text;
    else if (COLUMN_FIELD.test(name)) this.column = text;
    else if (INDEX_FIELD.test(name) && this.row === undefined && /^[0-7]?\d$|^80$/.test(text))
      [this.row, this.column] = [`${rowOf(Number(text))}`, `${columnOf(Number(text))}`];
    // A field between the rows of a grid does not part them.
    if (key === undefined || (this.run?.rows.length ?? 0) === 0) this.runFor(key, line).cells.push(text);
  }

  /** Hands a node with no grid in it to its parent, if it is a cell, as `Some(5)` is, or a cell with its place. */
  passCell(run: Run | undefined, parent: Node): void {
    const { key, line, value, row, column } = this;
    const cells = run?.cells ?? [];
    if (row !== undefined && column !== undefined) parent.runFor(key, line).triples.push([row, column, value ?? '']);
    else if (cells.length === 3 && this.items === 3)
      parent.runFor(key, line).triples.push([cells[0], cells[1], cells[2]]);
    else if (this.items === cells.length && cells.length <= 1) parent.addCell(cells.at(0) ?? '', line, key);
    else if (this.isRecord && value !== undefined && cells.length <= 2) parent.addCell(value, line, key);
  }

  /** Reads the open run, and starts afresh. */
  endRun(isMeant: boolean = false): void {
    const { run } = this;
    if (run === undefined) return;
    this.run = undefined;
    const isWhole = run.kind === undefined && this.finds.length === 0 && this.line > 0;
    // A brace or a parenthesis belongs to a program's statement, so its grid starts at the first row.
    for (const { reading, line } of run.read(isMeant && isWhole))
      this.add(line ?? (isWhole && !/[{(]/.test(this.bracket ?? '') ? this.line : run.line), reading);
  }

  private runFor(key: Key | undefined, line: number): Run {
    const kind = kindOf(key?.name);
    if (this.run !== undefined && (this.run.kind !== kind || this.run.isFull())) this.endRun();
    return (this.run ??= new Run(kind, line));
  }
}
