import type { Candidate } from '@deduce/core/sudoku';
import { CELL_COUNT, housesAt } from '../../board/classic.ts';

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
  return near === far ? one !== other : one - near * 9 === other - far * 9 && (housesAt(near) & housesAt(far)) !== 0;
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
