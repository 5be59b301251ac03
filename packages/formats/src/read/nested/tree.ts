import { malformed, type Reading } from '../../entry.ts';
import { cellIn, readCellList } from '../cells/field.ts';
import { cellShare } from '../cells/signs.ts';
import { type Row, rowInValue } from '../drawn/row.ts';
import type { Find, ReadText } from '../find.ts';
import { isGridName, labelOfName, SOLUTION_NAME, SOLVED_NAME } from '../names.ts';
import { normalise } from '../source/normalise.ts';
import { unmarked, variantsInField, variantsInTitle } from '../variants.ts';
import { type Key, Node } from './node.ts';

/** Words that name a rule only where they hold a list. */
const MARK_KEY =
  /^(?:odd|even|difference|ratio|xv|negative|clone|quadruple|renban|whispers|palindromes?|extraregions?|littlekiller\w*)$/i;
/** Anything deeper counts as part of the node at this depth. */
export const MAX_NODES = 64;
/** A list passes its finds on once it has this many. A record waits longer, as a list of solutions may follow. */
const MAX_IN_LIST = 1000;
const MAX_IN_RECORD = 250_000;
/** More labels than this are no map. */
const MAX_LABELS = 600;

export const DAMAGED_RECORD = malformed('the JSON is damaged, so a rule of its puzzle may be lost');

/** Where a tree sends its finds, and the rows that stand in no list. */
export interface TreeSink {
  add(find: Find): void;
  addRow(row: Row): void;
  readText: ReadText;
}

/**
 * Makes finds of nested data, whether brackets or tags nest it. Nothing is kept but the open nodes: as each closes, it
 * becomes a cell, a row or some finds of the node around it.
 */
export class Tree {
  /** How many finds and rows have been passed on. */
  yielded = 0;
  depth = 0;
  private readonly sink: TreeSink;
  /** People choose the keys of brackets, so those may be labels. A tag only says what kind of thing it holds. */
  private readonly nesting: 'brackets' | 'tags';
  private nodes: Node[] = [new Node(0)];
  private hasOverflowed = false;

  constructor(sink: TreeSink, nesting: 'brackets' | 'tags') {
    this.sink = sink;
    this.nesting = nesting;
  }

  private get top(): Node {
    return this.nodes[this.nodes.length - 1];
  }

  /** Whether an open node holds anything but the next open node. */
  hasContent(): boolean {
    return this.nodes.some((node, at) => at > 0 && (node.run !== undefined || node.isRecord || node.finds.length > 0));
  }

  open(line: number, key?: Key, bracket?: string): void {
    if (++this.depth >= MAX_NODES) return;
    const { nodes } = this;
    const grid = nodes.length > 3 && key === undefined ? nodes[nodes.length - 2].key : undefined;
    if (grid?.name === 'grid' && grid.isField && this.nesting === 'brackets')
      nodes[nodes.length - 3].hasGridOfObjects = true;
    this.top.count(key);
    nodes.push(new Node(line, key, this.top));
    this.top.bracket = bracket;
  }

  value(raw: string, line: number, key?: Key): void {
    const node = this.top;
    node.count(key);
    if (node.labels !== undefined && node.labels.length < MAX_LABELS) node.labels.push(raw.slice(0, MAX_LABELS));
    if (node.isAside) return;
    const text = raw.length > 1 && raw.length < 99 ? normalise(raw) : raw;
    const row = rowInValue(text, line);
    // Sixteen cells that are called a puzzle or a solution are a small grid, not a row of a large one.
    if (row !== undefined && (row.cells.length < 16 || !isGridName(key?.name))) return this.addRow(node, row, key);
    if (node.read(raw, line, key?.name, this.sink.readText)) {
      if (this.nesting === 'brackets') node.finds.at(-1)!.label ??= labelOfName(key?.name);
      return this.bound();
    }
    if (key !== undefined) node.describe(key.name, raw.trim());
    if (key?.isField === true) node.miss(text.trim(), line, key.name);
    node.addCell(cellIn(text), line, key);
  }

  /** Searches a text that is no item, such as a comment. */
  search(text: string, line: number): void {
    this.top.read(text, line, undefined, this.sink.readText);
  }

  /** Whether the innermost node is a record whose `grid` has rows of objects. */
  mayBeFpuzzles(): boolean {
    return this.depth > 0 && this.depth < MAX_NODES && this.top.hasGridOfObjects;
  }

  /** Puts one reading in the place of all that the innermost node holds. */
  replace(reading: Reading): void {
    const { line, key, isAside } = this.nodes.pop()!;
    const node = new Node(line, key, this.top);
    if (!isAside) node.add(line, reading).isOfRecord = true;
    node.items = 1;
    this.nodes.push(node);
  }

  report(line: number, reading: Reading, isDoubtful: boolean = false): void {
    this.top.add(line, reading).isDoubtful = isDoubtful;
  }

  endRow(): void {
    this.top.run?.endRow();
  }

  close(isCut: boolean = false): void {
    if (this.depth === 0 || this.depth-- >= MAX_NODES) return;
    const node = this.nodes.pop()!;
    const parent = this.top;
    const { key, line, run } = node;
    if (key !== undefined && node.items > 0) this.takeRule(key, parent);
    if (node.labels !== undefined && !parent.isAside) {
      const { labels } = node;
      parent.takeMap(labels.length <= 16 ? (labels.join('').match(/\w/g) ?? []) : labels, line);
    }
    if (node.isAside) return;

    const row = node.finds.length === 0 ? run?.asRow(line) : undefined;
    const isTooShort = row !== undefined && node.isMeant && cellShare(row.cells) === 1;
    if (row !== undefined && !isTooShort) return this.addRow(parent, row, key);
    if (isTooShort) node.add(line, readCellList(row.cells)).isDoubtful = key?.name !== 'puzzle';
    // A band, or what there is of an unclosed list, may go on outside.
    const rows = run?.rows.length ?? 0;
    if (rows < (isCut ? 9 : 4) && !node.isMeant)
      for (const each of run?.rows.splice(0) ?? []) this.addRow(parent, each, key);
    node.endRun(node.isMeant);
    if (node.items === 0 && key?.isField === true) parent.miss('', line, key.name);
    if (this.passFinds(node, parent) === 0 && rows === 0) node.passCell(run, parent);
  }

  /** Closes every open node, and passes on all that has been found. If they held a puzzle, `problem` is reported. */
  closeAll(problem?: string): void {
    const [root, ...open] = this.nodes;
    if (root.items === 0 && root.finds.length === 0) return;
    const first = open.find((node) => node.isRecord || node.run !== undefined) ?? open.at(0);
    while (this.depth > 0) {
      if (this.mayBeFpuzzles()) this.replace(DAMAGED_RECORD);
      this.close(true);
    }
    root.endRun();
    if (root.hasGridOfObjects) for (const find of root.finds) find.reading = DAMAGED_RECORD;
    // Two grids in one statement, as in `solve(a) == b`.
    const finds = root.settle(
      0,
      root.items > 1 && root.finds.length === 2 && root.finds[0].line === root.finds[1].line,
    );
    const hasFound = finds.length > 0 || this.hasOverflowed;
    if (problem !== undefined && first !== undefined && (hasFound || open[0].hasFields)) {
      // What the end has cut short is not a second problem.
      if (finds.at(-1)?.reading.status === 'malformed') finds.pop();
      finds.push({ line: first.line, reading: malformed(problem), form: 'value', isDoubtful: !hasFound });
    }
    this.pass(finds);
    this.nodes = [new Node(0)];
    this.hasOverflowed = false;
  }

  /** A list under a key such as `thermometers` adds a rule to its record. */
  private takeRule({ name, isField }: Key, record: Node): void {
    record.takeVariants(isField && MARK_KEY.test(name) ? [name] : variantsInField(name, 'true'));
    record.hasCages ||= isField && /cages$/i.test(name);
  }

  /** Hands the finds of a closed node to its parent, and returns how many there were. */
  private passFinds(node: Node, parent: Node): number {
    const name = node.key?.name;
    // A killer needs no givens.
    if (node.hasCages && node.finds.length === 0) node.add(node.line, unmarked('killer'));
    if (node.finds.length > 0 && name !== undefined) node.takeVariants(variantsInTitle(name));
    const isPair =
      (this.depth > 0 || node.bracket === '(') &&
      !node.isMeant &&
      node.finds.length === 2 &&
      node.finds.every((find) => find.isOfRecord !== true);
    const finds = node.settle(node.line, isPair);
    for (const find of finds) {
      if (finds.length === 1 && this.nesting === 'brackets') {
        if (node.isRecord && find.isOfRecord !== true && (node.hasFields || node.key === undefined))
          find.line = node.line;
        find.label ??= labelOfName(name);
      }
      if (this.depth === 0 && node.hasFields && SOLUTION_NAME.test(find.name ?? ''))
        find.reading = malformed('a solution with no puzzle');
      if (name !== undefined && !SOLVED_NAME.test(find.name ?? '')) find.name = name;
      find.isOfRecord ||= node.isRecord;
      parent.finds.push(find);
    }
    this.bound();
    return finds.length;
  }

  private pass(finds: Find[]): void {
    this.yielded += finds.length;
    for (const find of finds) this.sink.add(find);
  }

  /** Passes on the finds of the open nodes, if there are too many to hold. */
  private bound(): void {
    const { nodes, top } = this;
    if (top.finds.length < MAX_IN_LIST) return;
    const mayWait = !this.hasOverflowed && nodes.some((node, at) => at > 0 && node.isRecord);
    if (mayWait && top.finds.length < MAX_IN_RECORD) return;
    this.hasOverflowed = true;
    for (const [at, node] of nodes.entries()) {
      if (at > 0) node.inherit(nodes[at - 1]);
      this.pass(node.settle(node.line));
      node.finds = [];
    }
  }

  private addRow(node: Node, row: Row, key: Key | undefined): void {
    if (node !== this.nodes[0]) return node.addRow(row, key);
    if (row.isSquare === true) return;
    this.yielded++;
    this.sink.addRow(row);
  }
}
