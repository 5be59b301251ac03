import { failure, type Result, success, valueOf } from '../result.ts';
import { BLANK, digitOf, symbolOf } from './digit.ts';
import { MAX_SIZE, MIN_SIZE, Square } from './square.ts';

/** The value of each cell, row by row: a digit, or `BLANK`. Its digits may clash. It says nothing of the rules. */
export type Grid = Uint8Array;

declare const IS_PLAIN: unique symbol;

/**
 * A grid that was read from bare cells, and so is a whole puzzle with the usual boxes. Other grids lack the mark, so the
 * compiler refuses a killer's digits where a puzzle is wanted.
 */
export type PlainGrid = Grid & { readonly [IS_PLAIN]: true };

/** A grid with every cell blank. */
export function emptyGrid(size: number = 9): Grid {
  return new Uint8Array(size * size);
}

/** Reads the cells of a grid of one size, with `.` or `0` for a blank. `deduce/formats` reads everything else. */
export function parseGrid(text: string, size: number = 9): Result<PlainGrid> {
  const grid = emptyGrid(size);
  for (let cell = 0; cell < Math.min(text.length, grid.length); cell++) {
    const digit = digitOf(text[cell]);
    if (digit < 0 || digit > size) {
      const symbol = JSON.stringify(String.fromCodePoint(text.codePointAt(cell)!));
      return failure(`${symbol} at ${new Square(size).cellName(cell)} is neither a digit nor a blank`);
    }
    grid[cell] = digit;
  }
  return text.length === grid.length
    ? success(grid as PlainGrid)
    : failure(`${text.length} cells, need ${grid.length}`);
}

/** The size of a grid with so many cells. For a count that fits no size, it is the classic one, which errors then name. */
export function sizeFor(cellCount: number): number {
  const size = Math.sqrt(cellCount);
  return Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE ? size : 9;
}

/** The grid of a text of any size, in which white space is ignored. Throws a `RangeError` if it is not one. */
export function gridOf(text: string): PlainGrid {
  const cells = text.replace(/\s/g, '');
  return valueOf(parseGrid(cells, sizeFor(cells.length)));
}

const CODES = /* @__PURE__ */ Array.from({ length: MAX_SIZE + 1 }, (_, digit) => symbolOf(digit).charCodeAt(0));
/** Adding character to character is ten times slower, which shows in a million lines. */
const characters: number[] = [];

/** Writes a grid, one character a cell, with `.` for a blank. */
export function makeGrid(grid: Grid): string {
  for (let cell = 0; cell < grid.length; cell++) characters[cell] = CODES[grid[cell]];
  if (characters.length > grid.length) characters.length = grid.length;
  return String.fromCharCode(...characters);
}

/** How many cells hold a digit. */
export function clueCount(grid: Grid): number {
  let count = 0;
  for (let cell = 0; cell < grid.length; cell++) if (grid[cell] !== BLANK) count++;
  return count;
}
