// Walks the nodes of a document. The items of a list are siblings: what one holds, the others must hold too.
import { malformed, type Reading } from '../../entry.ts';
import { printable, quoted } from '../../printable.ts';
import { cellIn, isGridLike } from '../cells/signs.ts';
import { addKinds, changed, type Context, failureAt, type Draft, isWeak, type Output } from '../draft.ts';
import { kindsInLabel } from '../kinds.ts';
import { MAX_HELD } from '../limits.ts';
import { ASIDE_NAME } from '../names.ts';
import { NOTATIONS } from '../notations/table.ts';
import { fits, isFull, withSolution } from '../solutions.ts';
import { gridIn } from './grid.ts';
import { draftsOf, readRecord } from './record.ts';
import { type Field, type Known, type Roles, rolesOf } from './roles.ts';
import { branch, dataOf, isList, isScalar, leavesOf, type Node } from './tree.ts';

/** How many records wait to see whether a later one has a solution, which they would then lack. */
const LOOK_AHEAD = 100;
/** A list within a list is a tuple, such as a name and its puzzle, unless it is longer than this. */
const MAX_TUPLE = 12;
const RECORD_NOTATIONS = NOTATIONS.flatMap(({ inRecord }) => inRecord ?? []);

interface Row {
  node: Node;
  fields: Field[];
}

/** An object whose keys only number its items is a list too, as pandas writes a column or the rows of a table. */
function isListLike({ kind, items }: Node): boolean {
  return kind === 'list' || (kind === 'record' && items.length > 2 && items.every(({ name }) => /^\d+$/.test(name)));
}

/** The messages of a chat with a model are no siblings. They are one record, with a field for each role. */
function chatIn({ name, line, items }: Node): Node | undefined {
  const partOf = (message: Node, key: RegExp): Node | undefined => message.items.find((item) => key.test(item.name));
  const [role, content] = [/^(?:role|from)$/, /^(?:content|value)$/];
  if (items.length === 0 || !items.every((item) => partOf(item, role) && partOf(item, content))) return undefined;
  const fields = items.map((item) => ({ ...partOf(item, content)!, name: partOf(item, role)!.text }));
  return branch('element', name, line, fields);
}

/** The puzzle that a whole node is, in a notation or as a grid. */
function wholeIn(node: Node, context: Context): Draft[] | undefined {
  if (isScalar(node)) return context.readValue(node.text, node.line);
  for (const notation of node.kind === 'record' ? RECORD_NOTATIONS : []) {
    if (!node.items.some(({ name }) => name === notation.key)) continue;
    const reading: Reading | undefined = node.items.some(({ items }) => items.length > 0)
      ? notation.read(dataOf(node) as Record<string, unknown>)
      : undefined;
    if (reading !== undefined) return [{ line: node.line, reading, form: 'value', isOfRecord: true }];
  }
  // A notebook is its cells' source, one after another.
  if (node.items.some(({ name }) => name === 'nbformat')) {
    const cells = node.items.flatMap(({ name, items }) => (name === 'cells' ? items : []));
    const sources = cells.flatMap(({ items }) => items.filter(({ name }) => name === 'source'));
    const text = sources.map((source) => leavesOf(source, Infinity).join('')).join('\n\n');
    return context.readValue(text, node.line).filter((draft) => !isWeak(draft));
  }
  const chat = chatIn(node);
  if (chat !== undefined) return draftsIn(chat, context);
  const grid = gridIn(node, context);
  return grid && [grid];
}

function keyOf({ name }: Node, at: number): string {
  return name || `${at + 1}`;
}

/** The fields of a record. The children of an element that have one name are a list. */
function fieldsOf({ kind, items }: Node, context: Context): Field[] {
  const groups = new Map<string, Node[]>();
  for (const item of kind === 'element' ? items : []) {
    if (groups.has(item.name)) groups.get(item.name)!.push(item);
    else groups.set(item.name, [item]);
  }
  const listed = ([name, all]: [string, Node[]]): Node =>
    all.length === 1 ? all[0] : branch('list', name, all[0].line, all);
  const { puzzleField, solutionField } = context.options;
  return (kind === 'element' ? [...groups].map(listed) : items).map((node, at) => {
    const key = keyOf(node, at);
    // What stands within a field that the caller has named need not have that field again.
    if (key === puzzleField || key === solutionField)
      return { key, node, drafts: draftsIn(node, { ...context, options: {} }) };
    return { key, node, drafts: ASIDE_NAME.test(key) ? [] : draftsIn(node, context) };
  });
}

/** The records of a list, of a table or of JSON Lines. Where one holds a puzzle, each gives an entry. */
export class Siblings {
  readonly known: Known = { puzzles: new Set(), solutions: new Set() };
  private readonly emit: (draft: Draft) => void;
  private readonly context: Context;
  /** The first records, until it is known which fields matter. */
  private waiting: Row[] | undefined = [];
  /** Whether the records hold lists of puzzles, as folders do, and so may be empty. */
  private areFolders = false;
  /** A field whose full grids stand alone so far. They are solutions that lack their puzzles, if others have one. */
  private fullKey: string | undefined;

  constructor(emit: (draft: Draft) => void, context: Context) {
    this.emit = emit;
    this.context = context;
  }

  get isSettled(): boolean {
    return this.waiting === undefined;
  }

  private get hasGrids(): boolean {
    return this.known.puzzles.size > 0 || this.fullKey !== undefined;
  }

  add(node: Node): void {
    const isLong = isListLike(node) && (node.kind === 'record' || node.items.length > MAX_TUPLE);
    const whole = isLong ? draftsIn(node, this.context) : wholeIn(node, this.context);
    const fields = whole ? [{ key: '', node: { ...node, name: '' }, drafts: whole }] : fieldsOf(node, this.context);
    const roles = this.learn(fields);
    if (this.waiting === undefined) return this.give({ node, fields }, roles);
    const isKept = this.waiting.length < MAX_HELD || roles.puzzles.length > 0;
    this.waiting.push(isKept ? { node, fields } : { node: branch('record', '', node.line), fields: [] });
    if (this.hasGrids && (this.known.solutions.size > 0 || this.waiting.length >= LOOK_AHEAD)) this.end();
  }

  /** Takes a record of the input itself, which must have the field that the caller has named. */
  addRow(node: Node): void {
    const { puzzleField } = this.context.options;
    const hasField = (item: Node, at: number): boolean => keyOf(item, at) === puzzleField || item.items.length > 0;
    if (puzzleField === undefined || node.items.some(hasField)) return this.add(node);
    this.fail(
      node.line,
      `the record has no field ${quoted(puzzleField)}; it has ${node.items.map(keyOf).join(', ') || 'none'}`,
    );
  }

  /** Takes a list or an element that stands by itself. */
  addDocument(node: Node): void {
    const kinds = kindsInLabel(node.name);
    for (const draft of draftsIn(node, this.context)) {
      addKinds(draft, kinds);
      this.emit(draft);
    }
  }

  /** Takes a syntax error, after the records before it. */
  fail(line: number, message: string): void {
    if (this.hasGrids) this.end();
    this.emit(failureAt(line, printable(message, 120)));
  }

  /** Gives the records that are still waiting. */
  end(): void {
    const rows = this.waiting ?? [];
    this.waiting = undefined;
    if (this.known.puzzles.size === 0 && this.fullKey !== undefined) this.known.puzzles.add(this.fullKey);
    for (const row of rows) this.give(row, rolesOf(row.fields, this.known, this.context.options));
  }

  private learn(fields: Field[]): Roles {
    const { known } = this;
    const roles = rolesOf(fields, known, this.context.options);
    for (const { key, drafts } of roles.puzzles) {
      this.areFolders ||= drafts.length > 1;
      const isPuzzle = drafts.some(
        (draft) => !isWeak(draft) && (draft.reading.status !== 'malformed' || roles.puzzles.length === 1),
      );
      if (!isPuzzle || known.solutions.has(key)) continue;
      if (!this.isSettled && drafts.every(({ reading }) => isFull(reading))) this.fullKey ??= key;
      else known.puzzles.add(key);
    }
    for (const { key, drafts } of roles.puzzles.length > 0 ? roles.answers : [])
      if (drafts.some(({ reading }) => isFull(reading))) known.solutions.add(key);
    return roles;
  }

  private give({ node, fields }: Row, roles: Roles): void {
    const [key] = this.known.puzzles;
    const emit = (draft: Draft): void =>
      this.emit(/^\d+$/.test(node.name) ? { ...draft, label: draft.label ?? node.name } : draft);
    if (key === undefined || roles.puzzles.length > 0) return draftsOf(node, fields, roles, this.known).forEach(emit);
    if (this.areFolders && node.kind !== 'text') return;
    const lack = /^\d*$/.test(key)
      ? 'this item holds no puzzle, as the others do'
      : `the record has no field ${quoted(key)}`;
    emit(failureAt(node.line, lack));
  }
}

/** The records of an input. Each has met its solution, and stray numbers among them are no entries. */
export function recordsFor(output: Pick<Output, 'add'>, context: Context): Siblings {
  return new Siblings((draft) => draft.evidence === 'weak' || output.add(changed(draft, { form: 'value' })), context);
}

/** In a list where every second grid is full and belongs to the one before it, those are the solutions. */
function paired(drafts: Draft[]): Draft[] {
  const isPair = (at: number): boolean => isFull(drafts[at + 1].reading) && !isFull(drafts[at].reading);
  const isPaired = drafts.length % 2 === 0 && drafts.every((_, at) => at % 2 === 1 || isPair(at));
  if (!isPaired || (drafts.length > 2 && !fits(drafts[1].reading, drafts[0].reading))) return drafts;
  return drafts.flatMap((draft, at) =>
    at % 2 === 1 ? [] : { ...draft, reading: withSolution(draft.reading, drafts[at + 1].reading) },
  );
}

function readList({ items }: Node, context: Context): Draft[] {
  const drafts: Draft[] = [];
  const siblings = new Siblings((draft) => drafts.push(draft), context);
  for (const item of items) siblings.add(item);
  siblings.end();
  return paired(drafts);
}

/** All that a node holds. */
export function draftsIn(node: Node, context: Context): Draft[] {
  const whole = wholeIn(node, context);
  if (whole !== undefined) return whole;
  const drafts = isListLike(node)
    ? readList(node, context)
    : readRecord(node, fieldsOf(node, context), context.options);
  // Brackets that were damaged leave cells loose, or in lists that make no grid.
  const isLost = isList(node) && drafts.every((draft) => isWeak(draft) && !draft.reading.unsure);
  const texts = isLost
    ? leavesOf(node, 300)
    : node.items.flatMap(({ kind, name, text }) => (kind === 'word' && name === '' ? text : []));
  const cells = texts
    .map(cellIn)
    .flatMap((cell) => (cell.length === 9 ? Array.from(cell) : cell.length < 6 && cell !== '/' ? cell : []));
  if (cells.length >= 300 || !isGridLike(cells)) return drafts;
  const reading = malformed(`${cells.length} cells, in lists that make no grid`);
  return [{ line: node.line, reading, form: 'rows' }, ...drafts];
}
