import { failure, type Result, success } from '../result.ts';
import { CELL_COUNT, cellName } from './cell.ts';
import { BLANK } from './digit.ts';

/** The value of each of the 81 cells: a digit, or `BLANK`. Its digits may clash. */
export type Grid = Uint8Array;

/** A grid with every cell blank. */
export function emptyGrid(): Grid {
  return new Uint8Array(CELL_COUNT);
}

/** Reads exactly 81 characters, with `.` or `0` for a blank. `@deduce/formats` reads everything else. */
export function parseGrid(text: string): Result<Grid> {
  const stray = /[^0-9.]/u.exec(text);
  if (stray !== null && stray.index < CELL_COUNT) {
    return failure(`${JSON.stringify(stray[0])} at ${cellName(stray.index)} is neither a digit nor a blank`);
  }
  if (text.length !== CELL_COUNT) return failure(`${text.length} cells, need ${CELL_COUNT}`);
  const grid = emptyGrid();
  for (let cell = 0; cell < CELL_COUNT; cell++) if (text[cell] !== '.') grid[cell] = Number(text[cell]);
  return success(grid);
}

/** The grid of a text that is known to be right, such as a literal. Throws if it is not. */
export function gridOf(text: string): Grid {
  const parsed = parseGrid(text);
  if (!parsed.ok) throw new RangeError(parsed.error);
  return parsed.value;
}

const [DOT, ZERO] = [0x2e, 0x30];
/** Adding character to character is ten times slower, which shows in a million lines. */
const characters = new Array<number>(CELL_COUNT).fill(DOT);

/** Writes a grid as 81 characters, with `.` for a blank. */
export function makeGrid(grid: Grid): string {
  for (let cell = 0; cell < CELL_COUNT; cell++) characters[cell] = grid[cell] === BLANK ? DOT : ZERO + grid[cell];
  return String.fromCharCode(...characters);
}

/** How many cells hold a digit. */
export function clueCount(grid: Grid): number {
  let count = 0;
  for (let cell = 0; cell < grid.length; cell++) if (grid[cell] !== BLANK) count++;
  return count;
}
