import { CELL_COUNT, CELLS, HOUSES, housesOf } from '@deduce/core/sudoku';
import { lowest, size } from '../../bits.ts';
import { BAND_SIZE } from '../../cell-set.ts';
import { type Links, type Node, NODE_COUNT } from '../graph.ts';
import {
  type Choice,
  CHOICE_COUNT,
  choiceOf,
  type Choices,
  firstNode,
  IN_CELL,
  IN_COLUMN,
  IN_REGION,
  IN_ROW,
  optionOf,
  type Side,
  SIDE_COUNT,
} from './choice.ts';

/** A set of candidates is a word for each digit and band of three rows, with a bit for each cell of the band. */
export type NodeSet = Int32Array;
export const NODE_WORDS = 9 * 3;
export const NO_NODE = -1;

const NODES = Array.from({ length: NODE_COUNT }, (_, node) => ({ cell: Math.floor(node / 9), index: node % 9 }));
const WORDS = Uint8Array.from(NODES, ({ cell, index }) => index * 3 + Math.floor(cell / BAND_SIZE));
const BITS = Int32Array.from(NODES, ({ cell }) => 1 << (cell % BAND_SIZE));
const FIRST_NODES = Uint16Array.from({ length: NODE_WORDS }, (_, word) => (word % 3) * BAND_SIZE * 9 + word / 3);

/** For each cell, the cells of one of its houses that are in its band. */
function houseBits(kind: number): Int32Array {
  return Int32Array.from(CELLS, (cell) =>
    HOUSES[housesOf(cell)[kind]].reduce((bits, each) => bits | (1 << (each % BAND_SIZE)), 0),
  );
}
const [ROW_BITS, COLUMN_BITS, REGION_BITS] = [0, 1, 2].map(houseBits);

/** The sides on which each kind of chain may have a strong link, as bits. */
const HOUSE_SIDES = (1 << IN_REGION) | (1 << IN_ROW) | (1 << IN_COLUMN);
const STRONG_SIDES: Record<Links, number> = { x: HOUSE_SIDES, y: 1 << IN_CELL, xy: HOUSE_SIDES | (1 << IN_CELL) };

function nodeAt(word: number, bits: number): Node {
  return FIRST_NODES[word] + lowest(bits) * 9;
}

export function isIn(set: NodeSet, node: Node): boolean {
  return (set[WORDS[node]] & BITS[node]) !== 0;
}

export function nodesIn(set: NodeSet): Node[] {
  const nodes: Node[] = [];
  for (let word = 0; word < NODE_WORDS; word++) {
    for (let rest = set[word]; rest !== 0; rest &= rest - 1) nodes.push(nodeAt(word, rest));
  }
  return nodes;
}

/** Follows plain chains from a true candidate, breadth first: what it rules out, their partners, and so on. */
export class Walk {
  /** The candidates that the walk has ruled out so far. */
  readonly ruledOut: NodeSet = new Int32Array(NODE_WORDS);
  private choices: Choices = new Uint16Array(CHOICE_COUNT);
  /** The board's candidates, and those of them that have a strong link. */
  private readonly open: NodeSet = new Int32Array(NODE_WORDS);
  private readonly linked: NodeSet = new Int32Array(NODE_WORDS);
  /** For each candidate, the sides on which it has a strong link, as bits, and its partner on each. */
  private readonly sides = new Uint8Array(NODE_COUNT);
  private readonly partners = new Uint16Array(NODE_COUNT * SIDE_COUNT);
  /** For each true candidate: the false one before it, the true one before that, and its place in the chain. */
  private readonly via = new Uint16Array(NODE_COUNT);
  private readonly parents = new Uint16Array(NODE_COUNT);
  private readonly places = new Uint16Array(NODE_COUNT);
  private readonly reachedIn = new Int32Array(NODE_COUNT);
  private readonly queue = new Uint16Array(NODE_COUNT);
  private head = 0;
  private tail = 0;
  private number = 0;
  private allowed = 0;
  /** For each candidate, all that its walk rules out, if that was worked out since the last `load`. */
  private readonly closures = new Int32Array(NODE_COUNT * NODE_WORDS);
  private readonly closedIn = new Int32Array(NODE_COUNT);
  private loads = 0;
  private readonly common: NodeSet = new Int32Array(NODE_WORDS);

  load(choices: Choices): void {
    const { open, linked, sides, partners } = this;
    this.choices = choices;
    this.loads++;
    open.fill(0);
    linked.fill(0);
    sides.fill(0);
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      for (let rest = choices[cell]; rest !== 0; rest &= rest - 1) {
        const node = firstNode(cell, rest);
        open[WORDS[node]] |= BITS[node];
      }
    }
    for (let choice = 0; choice < CHOICE_COUNT; choice++) {
      const options = choices[choice];
      if (size(options) !== 2) continue;
      const one = firstNode(choice, options);
      const other = firstNode(choice, options & (options - 1));
      const side = SIDES[choice];
      linked[WORDS[one]] |= BITS[one];
      linked[WORDS[other]] |= BITS[other];
      sides[one] |= 1 << side;
      sides[other] |= 1 << side;
      partners[one * SIDE_COUNT + side] = other;
      partners[other * SIDE_COUNT + side] = one;
    }
  }

  /** The candidates that are true if this one is false. */
  partnersOf(node: Node, links: Links): Node[] {
    const found: Node[] = [];
    for (let rest = this.sides[node] & STRONG_SIDES[links]; rest !== 0; rest &= rest - 1) {
      const partner = this.partners[node * SIDE_COUNT + lowest(rest)];
      if (!found.includes(partner)) found.push(partner);
    }
    return found;
  }

  /** The choice in which two partners are the only options. */
  linkBetween(node: Node, partner: Node, links: Links): Choice {
    let rest = this.sides[node] & STRONG_SIDES[links];
    while (this.partners[node * SIDE_COUNT + lowest(rest)] !== partner) rest &= rest - 1;
    return choiceOf(node, lowest(rest));
  }

  start(source: Node, links: Links): void {
    const { ruledOut } = this;
    for (let word = 0; word < NODE_WORDS; word++) ruledOut[word] = 0;
    this.allowed = STRONG_SIDES[links];
    this.reachedIn[source] = ++this.number;
    this.places[source] = 1;
    this.queue[0] = source;
    this.head = 0;
    this.tail = 1;
  }

  /** Follows the next true candidate and returns it, or `NO_NODE` at the end. */
  next(): Node {
    if (this.head === this.tail) return NO_NODE;
    const node = this.queue[this.head++];
    const cell = choiceOf(node, IN_CELL);
    const word = WORDS[node];
    const bit = BITS[node];
    if (this.allowed === STRONG_SIDES.xy) {
      for (let rest = this.choices[cell] & ~optionOf(node, IN_CELL); rest !== 0; rest &= rest - 1) {
        this.ruleOut(WORDS[firstNode(cell, rest)], bit, node);
      }
    }
    this.ruleOut(word, REGION_BITS[cell] & ~bit, node);
    this.ruleOut(word, ROW_BITS[cell] & ~bit, node);
    for (let other = word - (word % 3), end = other + 3; other < end; other++) {
      if (other !== word) this.ruleOut(other, COLUMN_BITS[cell], node);
    }
    return node;
  }

  /** The nodes of the chain from the source to a true candidate, and one more that it rules out. */
  lengthPast(node: Node): number {
    return this.places[node] + 1;
  }

  /** The candidates after the source, false and true in turn, up to a true one. */
  pathTo(end: Node): Node[] {
    const path = new Array<Node>(this.places[end] - 1);
    for (let at = path.length, node = end; at > 0; at -= 2, node = this.parents[node]) {
      path[at - 1] = node;
      path[at - 2] = this.via[node];
    }
    return path;
  }

  /** Adds to a set the candidates that every option of a choice rules out by some chain. Returns whether there are any. */
  addVictims(choice: Choice, victims: NodeSet): boolean {
    const { closures, common } = this;
    let any = 1;
    for (let rest = this.choices[choice], keep = -1; rest !== 0 && any !== 0; rest &= rest - 1, keep = 0) {
      const first = this.closureOf(firstNode(choice, rest));
      any = 0;
      for (let word = 0; word < NODE_WORDS; word++)
        any |= common[word] = (common[word] | keep) & closures[first + word];
    }
    if (any !== 0) for (let word = 0; word < NODE_WORDS; word++) victims[word] |= common[word];
    return any !== 0;
  }

  /** Where in `closures` a candidate's is. */
  private closureOf(node: Node): number {
    const first = node * NODE_WORDS;
    if (this.closedIn[node] !== this.loads) {
      this.closedIn[node] = this.loads;
      this.start(node, 'xy');
      while (this.next() !== NO_NODE);
      for (let word = 0; word < NODE_WORDS; word++) this.closures[first + word] = this.ruledOut[word];
    }
    return first;
  }

  private ruleOut(word: number, bits: number, parent: Node): void {
    const fresh = bits & this.open[word] & ~this.ruledOut[word];
    this.ruledOut[word] |= fresh;
    for (let rest = fresh & this.linked[word]; rest !== 0; rest &= rest - 1) {
      const node = nodeAt(word, rest);
      for (let sides = this.sides[node] & this.allowed; sides !== 0; sides &= sides - 1) {
        const partner = this.partners[node * SIDE_COUNT + lowest(sides)];
        if (this.reachedIn[partner] === this.number) continue;
        this.reachedIn[partner] = this.number;
        this.via[partner] = node;
        this.parents[partner] = parent;
        this.places[partner] = this.places[parent] + 2;
        this.queue[this.tail++] = partner;
      }
    }
  }
}

const SIDES = new Uint8Array(CHOICE_COUNT);
for (let node = 0; node < NODE_COUNT; node++)
  for (let side: Side = 0; side < SIDE_COUNT; side++) SIDES[choiceOf(node, side)] = side;

/** The one walk: nothing that uses it runs inside another use. */
export const walk = new Walk();
