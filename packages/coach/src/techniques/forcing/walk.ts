// Follows plain chains from a true candidate, breadth first: what it rules out, their partners, and so on.
// There is one walk at a time, on the board last loaded.
import { lowest, size } from '../../board/bits.ts';
import { CELLS, HOUSE_SETS, houseOf } from '../../board/classic.ts';
import { COLUMN, type HouseKind, REGION, ROW } from '../../board/tables.ts';
import {
  type Choice,
  CHOICE_COUNT,
  choiceOf,
  type Choices,
  firstNode,
  IN_CELL,
  type Node,
  NODE_COUNT,
  optionOf,
  SIDE_COUNT,
  sideOf,
  type Sides,
} from './choice.ts';
import { BANDS, bitOf, emptyNodeSet, isIn, NODE_WORDS, nodeAt, put, wordOf } from './node-set.ts';

export const NO_NODE = -1;

/** The links that a chain may use. */
export interface LinkKinds {
  /** The sides on which it may have a strong link. */
  readonly strong: Sides;
  /** Whether it may have a weak link within a cell, as well as within a house. */
  readonly isMixed: boolean;
}
export const ALL_LINKS: LinkKinds = { strong: (1 << SIDE_COUNT) - 1, isMixed: true };

/** For each cell, the cells of one of its houses, in a band where that has any. */
function houseBits(kind: HouseKind): Int32Array {
  return Int32Array.from(CELLS, (cell) => {
    const { top, middle, bottom } = HOUSE_SETS[houseOf(cell, kind)];
    return top | middle | bottom;
  });
}
const ROW_BITS = houseBits(ROW);
const COLUMN_BITS = houseBits(COLUMN);
const REGION_BITS = houseBits(REGION);

let choices: Choices = new Uint16Array(CHOICE_COUNT);
/** The candidates that have a strong link. */
const linked = emptyNodeSet();
/** For each candidate, the `Sides` on which it has a strong link, and its partner on each. */
const sides = new Uint8Array(NODE_COUNT);
const partners = new Uint16Array(NODE_COUNT * SIDE_COUNT);

export function loadWalk(board: Choices): void {
  choices = board;
  linked.fill(0);
  sides.fill(0);
  for (let choice = 0; choice < CHOICE_COUNT; choice++) {
    const options = board[choice];
    if (size(options) !== 2) continue;
    const one = firstNode(choice, options);
    const other = firstNode(choice, options & (options - 1));
    link(one, other, choice);
    link(other, one, choice);
  }
}

function link(node: Node, partner: Node, choice: Choice): void {
  put(linked, node);
  sides[node] |= 1 << sideOf(choice);
  partners[node * SIDE_COUNT + sideOf(choice)] = partner;
}

/** The candidates that are true if this one is false. */
export function partnersOf(node: Node, { strong }: LinkKinds): Node[] {
  const found: Node[] = [];
  for (let rest = sides[node] & strong; rest !== 0; rest &= rest - 1) {
    const partner = partners[node * SIDE_COUNT + lowest(rest)];
    if (!found.includes(partner)) found.push(partner);
  }
  return found;
}

/** The choice in which two partners are the only options. */
export function linkBetween(node: Node, partner: Node, { strong }: LinkKinds): Choice {
  let rest = sides[node] & strong;
  while (partners[node * SIDE_COUNT + lowest(rest)] !== partner) rest &= rest - 1;
  return choiceOf(node, lowest(rest));
}

/** What the walk has found false, and true. */
const ruledOut = emptyNodeSet();
const reached = emptyNodeSet();
/** For each true candidate: the false one before it, the true one before that, and the length of the chain past it. */
const via = new Uint16Array(NODE_COUNT);
const parents = new Uint16Array(NODE_COUNT);
const lengths = new Uint16Array(NODE_COUNT);
const queue = new Uint16Array(NODE_COUNT);
const walk = { head: 0, tail: 0, links: ALL_LINKS, longest: 0 };

/** Starts a walk that reaches no candidate whose `lengthPast` is above `longest`. */
export function startWalk(source: Node, links: LinkKinds, longest: number = 2 * NODE_COUNT): void {
  for (let word = 0; word < NODE_WORDS; word++) ruledOut[word] = reached[word] = 0;
  put(reached, source);
  lengths[source] = 2;
  queue[0] = source;
  walk.head = 0;
  walk.tail = 1;
  walk.links = links;
  walk.longest = longest;
}

/** Follows the next true candidate and returns it, or `NO_NODE` at the end. */
export function nextTruth(): Node {
  if (walk.head === walk.tail) return NO_NODE;
  const node = queue[walk.head++];
  if (lengths[node] >= walk.longest) return node;
  const cell = choiceOf(node, IN_CELL);
  const word = wordOf(node);
  const bit = bitOf(node);
  for (let rest = walk.links.isMixed ? choices[cell] & ~optionOf(node, IN_CELL) : 0; rest !== 0; rest &= rest - 1) {
    ruleOut(wordOf(firstNode(cell, rest)), bit, node);
  }
  ruleOut(word, REGION_BITS[cell] & ~bit, node);
  ruleOut(word, ROW_BITS[cell] & ~bit, node);
  for (let other = word - (word % BANDS), end = other + BANDS; other < end; other++) {
    if (other !== word) ruleOut(other, COLUMN_BITS[cell], node);
  }
  return node;
}

function ruleOut(word: number, bits: number, parent: Node): void {
  const fresh = bits & ~ruledOut[word];
  ruledOut[word] |= bits;
  if ((fresh & linked[word]) !== 0) reachPartners(word, fresh & linked[word], parent);
}

function reachPartners(word: number, bits: number, parent: Node): void {
  for (let rest = bits; rest !== 0; rest &= rest - 1) {
    const node = nodeAt(word, rest);
    for (let left = sides[node] & walk.links.strong; left !== 0; left &= left - 1) {
      const partner = partners[node * SIDE_COUNT + lowest(left)];
      if (isIn(reached, partner)) continue;
      put(reached, partner);
      via[partner] = node;
      parents[partner] = parent;
      lengths[partner] = lengths[parent] + 2;
      queue[walk.tail++] = partner;
    }
  }
}

export function isRuledOut(node: Node): boolean {
  return isIn(ruledOut, node);
}

/** The nodes of the chain from the source to a true candidate, with one more that it rules out. */
export function lengthPast(node: Node): number {
  return lengths[node];
}

/** The candidates after the source, false and true in turn, up to a true one. */
export function pathTo(end: Node): Node[] {
  const path = new Array<Node>(lengths[end] - 2);
  for (let at = path.length, node = end; at > 0; at -= 2, node = parents[node]) {
    path[at - 1] = node;
    path[at - 2] = via[node];
  }
  return path;
}
