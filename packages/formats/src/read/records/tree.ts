import { MAX_DEPTH, MAX_HELD, Refusal } from '../limits.ts';

/** One value of JSON, XML, a table or a program's list. */
export interface Node {
  /**
   * A `text` was in quotes, and a `word` was not. The items of a `list` are alike, and those of a `tuple` are not. A
   * `record` and an `element` name theirs.
   */
  kind: 'text' | 'word' | 'list' | 'tuple' | 'record' | 'element';
  /** Its key, tag or column. Empty if it has none. */
  name: string;
  line: number;
  text: string;
  items: Node[];
}

const NO_ITEMS: Node[] = [];
/** A document with more values than this is read in parts, so that it need not be held whole. */
const MAX_VALUES = 1_000_000;
/** The items of a long list that stay for its next part, to show what their siblings hold. */
const CARRIED = 200;

export function scalar(kind: 'text' | 'word', name: string, line: number, text: string): Node {
  return { kind, name, line, text, items: NO_ITEMS };
}

export function branch(kind: Node['kind'], name: string, line: number, items: Node[] = []): Node {
  return { kind, name, line, text: '', items };
}

export function isScalar({ kind }: Node): boolean {
  return kind === 'text' || kind === 'word';
}

export function isList({ kind }: Node): boolean {
  return kind === 'list' || kind === 'tuple';
}

export function isEmpty(node: Node): boolean {
  return isScalar(node) && /^(?:null|)$/.test(node.text.trim());
}

export function isProse({ text }: Node): boolean {
  return /(?:\p{L}{2,20}[ ,.]{1,3}){5}/u.test(text);
}

/** The texts of the scalars in a node, up to so many. */
export function leavesOf(node: Node, limit: number, leaves: string[] = []): string[] {
  if (isScalar(node)) leaves.push(node.text);
  for (const item of node.items) {
    if (leaves.length >= limit) break;
    leavesOf(item, limit, leaves);
  }
  return leaves;
}

/** A node as `JSON.parse` would give it. */
export function dataOf({ kind, text, items }: Node): unknown {
  if (kind === 'text') return text;
  if (kind === 'word') return /^(?:true|false)$/i.test(text) ? /^t/i.test(text) : /\d/.test(text) ? Number(text) : null;
  return kind === 'record' ? Object.fromEntries(items.map((item) => [item.name, dataOf(item)])) : items.map(dataOf);
}

/** Builds nodes from a parser's events, and hands on each whole document. */
export class Tree {
  /** The nodes that are open, from the root down. */
  readonly open: Node[] = [];
  private readonly take: (root: Node) => void;
  private size = 0;

  constructor(take: (root: Node) => void) {
    this.take = take;
  }

  push(node: Node): void {
    if (this.open.length >= MAX_DEPTH) throw new Refusal(`elements nested deeper than the limit of ${MAX_DEPTH}`);
    this.open.at(-1)?.items.push(node);
    this.open.push(node);
  }

  add(node: Node): void {
    this.push(node);
    this.pop();
  }

  pop(): void {
    const node = this.open.pop()!;
    const parent = this.open.at(-1);
    if (parent === undefined) {
      this.size = 0;
      this.take(node);
    } else if (++this.size > MAX_HELD && parent.items.length > MAX_HELD) {
      if (this.size > MAX_VALUES || (this.open.length === 1 && parent.kind === 'list')) this.takePart(parent);
    }
  }

  /** Ends a damaged document. Of a root list or element, the records that were whole are still read. */
  abandon(): void {
    const [root, child] = this.open.splice(0);
    if (root === undefined || root.kind === 'record') return;
    const isWhole = (item: Node): boolean => item !== child && (root.kind === 'list' || item.items.length > 0);
    this.take({ ...root, items: root.items.filter(isWhole) });
  }

  /** Hands on the document so far, and keeps only what may bear on the rest: its short values, such as a title. */
  private takePart(long: Node): void {
    const carried = long.items.splice(-CARRIED);
    this.take(this.open[0]);
    const isShort = (item: Node): boolean => item.name !== carried[0].name && isScalar(item) && item.text.length < 64;
    for (const node of this.open) node.items = node.items.filter((item) => this.open.includes(item) || isShort(item));
    long.items.push(...carried);
    this.size = 0;
  }
}
