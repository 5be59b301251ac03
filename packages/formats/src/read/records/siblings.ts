// Walks the nodes of a document. The items of a list are siblings: what one holds, the others must hold too.
import { malformed, type Reading } from '../../entry.ts';
import { quoted } from '../../printable.ts';
import { cellIn, isGridLike } from '../cells/signs.ts';
import { type Context, type Find, isWeak } from '../find.ts';
import { MAX_HELD } from '../limits.ts';
import { ASIDE_NAME } from '../names.ts';
import { NOTATIONS } from '../notations/table.ts';
import { fits, isFull, withSolution } from '../solutions.ts';
import { gridIn } from './grid.ts';
import { type Field, findsOf, type Known, readRecord, type Roles, rolesOf } from './record.ts';
import { branch, dataOf, isScalar, leavesOf, type Node } from './tree.ts';

/** How many records wait to see whether a later one has a solution, which they would then lack. */
const LOOK_AHEAD = 100;
/** A list within a list is a tuple, such as a name and its puzzle, unless it is longer than this. */
const MAX_TUPLE = 12;
const RECORD_NOTATIONS = NOTATIONS.flatMap(({ inRecord }) => inRecord ?? []);

interface Row {
  node: Node;
  fields: Field[];
}

/** The messages of a chat with a model are no siblings. They are one record, with a field for each role. */
function chatIn({ name, line, items }: Node): Node | undefined {
  const partOf = (message: Node, key: string): Node | undefined => message.items.find((item) => item.name === key);
  if (items.length === 0 || !items.every((item) => partOf(item, 'role') && partOf(item, 'content'))) return undefined;
  const fields = items.map((item) => ({ ...partOf(item, 'content')!, name: partOf(item, 'role')!.text }));
  return branch('element', name, line, fields);
}

/** The puzzle that a whole node is, in a notation or as a grid. */
function wholeIn(node: Node, context: Context): Find[] | undefined {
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
    return sources
      .flatMap((source) => context.readValue(leavesOf(source, Infinity).join(''), source.line))
      .filter((find) => !isWeak(find));
  }
  const chat = chatIn(node);
  if (chat !== undefined) return findsIn(chat, context);
  const grid = gridIn(node, context);
  return grid && [grid];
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
    const isAside = ASIDE_NAME.test(node.name) && node.name !== puzzleField && node.name !== solutionField;
    return { key: node.name || `${at + 1}`, node, finds: isAside ? [] : findsIn(node, context) };
  });
}

/** The records of a list, of a table or of JSON Lines. Where one holds a puzzle, each gives an entry. */
export class Siblings {
  readonly known: Known;
  private readonly context: Context;
  /** The first records, until it is known which fields matter. */
  private waiting: Row[] | undefined = [];
  /** Whether the records hold lists of puzzles, as folders do, and so may be empty. */
  private areFolders = false;

  constructor(context: Context) {
    this.context = context;
    this.known = { puzzles: new Set(), solutions: new Set() };
  }

  get isSettled(): boolean {
    return this.waiting === undefined;
  }

  take(node: Node): Find[] {
    const isLong = node.kind === 'list' && node.items.length > MAX_TUPLE;
    const whole = isLong ? findsIn(node, this.context) : wholeIn(node, this.context);
    const row = {
      node,
      fields: whole ? [{ key: '', node: { ...node, name: '' }, finds: whole }] : fieldsOf(node, this.context),
    };
    const roles = this.learn(row);
    if (this.waiting === undefined) return this.findsOf(row, roles);
    const isKept = this.waiting.length < MAX_HELD || roles.puzzles.length > 0;
    this.waiting.push(isKept ? row : { node: branch('record', '', node.line), fields: [] });
    const { puzzles, solutions } = this.known;
    return puzzles.size > 0 && (solutions.size > 0 || this.waiting.length >= LOOK_AHEAD) ? this.end() : [];
  }

  /** Gives the records that are waiting, if any holds a puzzle, so that what comes next keeps its order. */
  flush(): Find[] {
    return this.known.puzzles.size > 0 ? this.end() : [];
  }

  /** Gives the records that are still waiting. */
  end(): Find[] {
    const rows = this.waiting ?? [];
    this.waiting = undefined;
    return rows.flatMap((row) => this.findsOf(row, rolesOf(row.fields, this.known, this.context.options)));
  }

  private learn({ fields }: Row): Roles {
    const { known } = this;
    const roles = rolesOf(fields, known, this.context.options);
    for (const { key, finds } of roles.puzzles) {
      this.areFolders ||= finds.length > 1;
      const isPuzzle = finds.some(
        (find) => !isWeak(find) && (find.reading.status !== 'malformed' || roles.puzzles.length === 1),
      );
      if (isPuzzle && !known.solutions.has(key)) known.puzzles.add(key);
    }
    for (const { key, finds } of roles.puzzles.length > 0 ? roles.answers : [])
      if (finds.some(({ reading }) => isFull(reading))) known.solutions.add(key);
    return roles;
  }

  private findsOf({ node, fields }: Row, roles: Roles): Find[] {
    const [key] = this.known.puzzles;
    if (key === undefined || roles.puzzles.length > 0) return findsOf(node, fields, roles, this.known);
    if (this.areFolders && node.kind !== 'text') return [];
    const message = /^\d*$/.test(key)
      ? 'this item holds no puzzle, as the others do'
      : `the record has no field ${quoted(key)}`;
    return [{ line: node.line, reading: malformed(message), form: 'value' }];
  }
}

/** In a list where every second grid is full and belongs to the one before it, those are the solutions. */
function paired(finds: Find[]): Find[] {
  const isPair = (at: number): boolean => isFull(finds[at + 1].reading) && !isFull(finds[at].reading);
  const isPaired = finds.length % 2 === 0 && finds.every((_, at) => at % 2 === 1 || isPair(at));
  if (!isPaired || (finds.length > 2 && !fits(finds[1].reading, finds[0].reading))) return finds;
  return finds.flatMap((find, at) =>
    at % 2 === 1 ? [] : { ...find, reading: withSolution(find.reading, finds[at + 1].reading) },
  );
}

/** All that a node holds. */
export function findsIn(node: Node, context: Context): Find[] {
  const whole = wholeIn(node, context);
  if (whole !== undefined) return whole;
  let finds: Find[];
  if (node.kind === 'list') {
    const siblings = new Siblings(context);
    finds = paired([...node.items.flatMap((item) => siblings.take(item)), ...siblings.end()]);
  } else finds = readRecord(node, fieldsOf(node, context), context.options);
  // Brackets that were damaged leave cells loose, or in lists that make no grid.
  const isLost =
    node.kind !== 'record' && node.kind !== 'element' && finds.every((find) => isWeak(find) && !find.reading.doubt);
  const texts = isLost
    ? leavesOf(node, 300)
    : node.items.flatMap(({ kind, name, text }) => (kind === 'word' && name === '' ? text : []));
  const cells = texts
    .map(cellIn)
    .flatMap((cell) => (cell.length === 9 ? Array.from(cell) : cell.length < 6 && cell !== '/' ? cell : []));
  if (cells.length >= 300 || !isGridLike(cells)) return finds;
  return [
    { line: node.line, reading: malformed(`${cells.length} cells, in lists that make no grid`), form: 'rows' },
    ...finds,
  ];
}
