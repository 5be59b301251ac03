import { type Candidate, CELL_COUNT } from '@deduce/core/sudoku';
import { lowest, size } from '../bits.ts';
import type { Board } from '../board.ts';
import { CELL_HOUSES, CELL_PLACES, HOUSE_BITS, HOUSE_CELLS, HOUSE_COUNT } from '../geometry.ts';

/** A candidate as one number: `cell * 9 + digit - 1`. */
export type Node = number;
export const NODE_COUNT = CELL_COUNT * 9;

export function candidateOf(node: Node): Candidate {
  return { cell: (node / 9) | 0, digit: (node % 9) + 1 };
}

/** Whether two candidates cannot both be true: two digits of a cell, or one digit in two peers. */
export function exclude(one: Node, other: Node): boolean {
  const near = (one / 9) | 0;
  const far = (other / 9) | 0;
  return near === far
    ? one !== other
    : one - near * 9 === other - far * 9 && (HOUSE_BITS[near] & HOUSE_BITS[far]) !== 0;
}

/** Which strong links a chain may use: two places for a digit in a house (`x`), two digits in a cell (`y`), or both. */
export type Links = 'x' | 'y' | 'xy';

/** The kinds of a cell's houses in the order region, row, column. */
export const KINDS = [2, 0, 1];

/** The links between candidates, by node. Only candidates with a strong link take part, as no chain passes the others. */
export interface Graph {
  /** Every candidate, in order. */
  nodes: Node[];
  /** If this candidate is false, these are true. */
  strong: Node[][];
  /** If this candidate is true, these are false. */
  weak: Node[][];
}

const NONE: Node[] = [];

export function graphOf(board: Board, links: Links): Graph {
  const nodes: Node[] = [];
  const strong = new Array<Node[]>(NODE_COUNT).fill(NONE);
  const weak = new Array<Node[]>(NODE_COUNT).fill(NONE);
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const digits = board.candidates[cell];
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      const index = lowest(rest);
      const others: Node[] = links !== 'x' && size(digits) === 2 ? [cell * 9 + lowest(digits & ~(1 << index))] : [];
      for (let kind = 0; kind < 3 && links !== 'y'; kind++) {
        const at = cell * 3 + KINDS[kind];
        const places = board.places[index * HOUSE_COUNT + CELL_HOUSES[at]] & ~CELL_PLACES[at];
        if (size(places) !== 1) continue;
        const other = HOUSE_CELLS[CELL_HOUSES[at] * 9 + lowest(places)] * 9 + index;
        if (!others.includes(other)) others.push(other);
      }
      nodes.push(cell * 9 + index);
      strong[cell * 9 + index] = others;
    }
  }
  for (const node of nodes) {
    const cell = (node / 9) | 0;
    const index = node - cell * 9;
    const others: Node[] = [];
    for (let rest = links === 'xy' ? board.candidates[cell] & ~(1 << index) : 0; rest !== 0; rest &= rest - 1) {
      if (strong[cell * 9 + lowest(rest)].length > 0) others.push(cell * 9 + lowest(rest));
    }
    for (let kind = 0; kind < 3; kind++) {
      const at = cell * 3 + KINDS[kind];
      for (
        let rest = board.places[index * HOUSE_COUNT + CELL_HOUSES[at]] & ~CELL_PLACES[at];
        rest !== 0;
        rest &= rest - 1
      ) {
        const other = HOUSE_CELLS[CELL_HOUSES[at] * 9 + lowest(rest)] * 9 + index;
        if (strong[other].length > 0 && (kind === 0 || !others.includes(other))) others.push(other);
      }
    }
    weak[node] = others;
  }
  return { nodes, strong, weak };
}

/** The most nodes that a chain may have for the scale to add no more than this many tenths: 6, 8, 10, 14, 18, 26... */
export function longestWithin(tenths: number): number {
  return 2 + ((tenths % 2 === 0 ? 4 : 6) << (tenths >> 1));
}

/** The tenths that the scale adds for a chain of this many nodes. */
export function lengthTenths(nodes: number): number {
  let tenths = 0;
  while (nodes > longestWithin(tenths)) tenths++;
  return tenths;
}
