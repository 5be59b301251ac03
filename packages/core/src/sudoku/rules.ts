import { type Cell, CELLS } from './cell.ts';
import { BLANK, type Digit, DIGITS } from './digit.ts';
import type { Grid } from './grid.ts';
import { PEERS } from './house.ts';

/** A cell is invalid when a peer holds the same digit. */
export function isInvalid(grid: Grid, cell: Cell): boolean {
  return grid[cell] !== BLANK && PEERS[cell].some((peer) => grid[peer] === grid[cell]);
}

/** Every invalid cell, in order. */
export function invalidCells(grid: Grid): Cell[] {
  return CELLS.filter((cell) => isInvalid(grid, cell));
}

/** A digit is valid in a cell when no peer holds it, whatever the cell holds now. */
export function validDigits(grid: Grid, cell: Cell): Digit[] {
  return DIGITS.filter((digit) => PEERS[cell].every((peer) => grid[peer] !== digit));
}

/** How far a grid is from a win. */
export interface Score {
  blank: number;
  invalid: number;
}

/** The score counts the blank cells and the invalid ones. */
export function score(grid: Grid): Score {
  return { blank: CELLS.filter((cell) => grid[cell] === BLANK).length, invalid: invalidCells(grid).length };
}

/** The player has won when no cell is blank and none is invalid. */
export function isWon(grid: Grid): boolean {
  const { blank, invalid } = score(grid);
  return blank === 0 && invalid === 0;
}
