// Places on the drawings that lie over the board. A cell is three units wide, about one for each candidate.
import { type Candidate, type Cell, columnOf, rowOf } from '@deduce/core/sudoku';

export type Point = [x: number, y: number];

export const CELL = 3;
export const SIDE = 9 * CELL;
export const VIEW_BOX = `0 0 ${SIDE} ${SIDE}`;

/** The top left corner of a cell. */
export function cornerOf(cell: Cell): Point {
  return [columnOf(cell) * CELL, rowOf(cell) * CELL];
}

/** Where board.css puts a candidate. */
export function centreOf({ cell, digit }: Candidate): Point {
  const [x, y] = cornerOf(cell);
  const within = (place: number): number => CELL / 2 + 0.93 * (place - 1);
  return [x + within((digit - 1) % 3), y + within(Math.floor((digit - 1) / 3))];
}
