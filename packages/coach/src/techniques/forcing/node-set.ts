import { lowest } from '../../board/bits.ts';
import { BAND_SIZE } from '../../board/cell-set.ts';
import { candidateOf, type Node, NODE_COUNT } from './choice.ts';

/** A set of candidates: a word for each digit and band of three rows, with a bit for each cell of the band. */
export type NodeSet = Int32Array;
export const BANDS = 3;
export const NODE_WORDS = 9 * BANDS;

const WORDS = new Uint8Array(NODE_COUNT);
const BITS = new Int32Array(NODE_COUNT);
const FIRST_NODES = new Uint16Array(NODE_WORDS);
for (let node = NODE_COUNT - 1; node >= 0; node--) {
  const { cell, digit } = candidateOf(node);
  WORDS[node] = (digit - 1) * BANDS + Math.floor(cell / BAND_SIZE);
  BITS[node] = 1 << (cell % BAND_SIZE);
  FIRST_NODES[WORDS[node]] = node;
}

export function emptyNodeSet(): NodeSet {
  return new Int32Array(NODE_WORDS);
}

export function wordOf(node: Node): number {
  return WORDS[node];
}

export function bitOf(node: Node): number {
  return BITS[node];
}

/** The candidate of the lowest of some bits of a word. */
export function nodeAt(word: number, bits: number): Node {
  return FIRST_NODES[word] + lowest(bits) * 9;
}

export function put(set: NodeSet, node: Node): void {
  set[WORDS[node]] |= BITS[node];
}

export function isIn(set: NodeSet, node: Node): boolean {
  return (set[WORDS[node]] & BITS[node]) !== 0;
}

/** The members of a set, digit by digit. */
export function nodesIn(set: NodeSet): Node[] {
  const nodes: Node[] = [];
  for (let word = 0; word < NODE_WORDS; word++) {
    for (let rest = set[word]; rest !== 0; rest &= rest - 1) nodes.push(nodeAt(word, rest));
  }
  return nodes;
}
