import {
  BLANK,
  boxHeightOf,
  boxRegions,
  CELL_COUNT,
  CELLS,
  type Grid,
  isInvalid,
  MAX_SIZE,
  MIN_SIZE,
  NO_REGION,
  restarted,
} from '@deduce/core/sudoku';
import { otherSize, type Reading } from '../../entry.ts';
import { readSymbols } from './alphabets.ts';
import type { Cells } from './signs.ts';

/** Grids up to this side are known for what they are, though not read. */
const MAX_KNOWN = 25;

/** The side of the square grid, other than 9x9, that has this many cells. */
export function otherSide(cells: number): number | undefined {
  const side = Math.sqrt(cells);
  const isKnown = Number.isInteger(side) && side >= MIN_SIZE && (side <= MAX_SIZE || side === MAX_KNOWN);
  return isKnown && side !== 9 ? side : undefined;
}

/** How many digits repeat one before them in their row, their column, or their box of this height. */
export function clashesIn(grid: Grid, height: number): number {
  const size = Math.sqrt(grid.length);
  const boxes = boxRegions(size, height);
  const held = new Int32Array(3 * size);
  return grid.filter((digit, cell) => {
    if (digit === BLANK) return false;
    const houses = [Math.floor(cell / size), size + (cell % size)];
    if (boxes[cell] !== NO_REGION) houses.push(2 * size + boxes[cell]);
    const repeats = houses.some((house) => (held[house] >> digit) & 1);
    for (const house of houses) held[house] |= 1 << digit;
    return repeats;
  }).length;
}

/** The height of a grid's boxes. They are wide, unless tall ones fit its digits better. */
export function likelyHeight(grid: Grid): number {
  const size = Math.sqrt(grid.length);
  const wide = boxHeightOf(size);
  return clashesIn(grid, size / wide) < clashesIn(grid, wide) ? size / wide : wide;
}

/** Whether some cells could be the start or the end of a 9x9 puzzle in which nothing clashes. */
export function couldBePiece(grid: Grid): boolean {
  return (
    grid.length < CELL_COUNT &&
    [0, CELL_COUNT - grid.length].some((start) => {
      const whole = new Uint8Array(CELL_COUNT);
      whole.set(grid, start);
      return !CELLS.some((cell) => isInvalid(whole, cell));
    })
  );
}

function shapeNote(size: number, height: number): string | undefined {
  const name = `${size}x${size}`;
  if (height === 1) return `a ${name} grid has no boxes, so only its rows and columns count`;
  if (height * height === size) return undefined;
  return `the text does not show the boxes of a ${name} grid; they are taken for ${height} rows by ${size / height} columns`;
}

/** A square grid that is not 9x9. `drawnHeight` is that of its boxes, if a frame shows them. */
export function readOtherSize(cells: Cells, drawnHeight?: number): Reading {
  const size = Math.sqrt(cells.length);
  if (size > MAX_SIZE) return otherSize(size);
  const read = readSymbols(cells, size);
  if ('status' in read) return read;
  const height = drawnHeight ?? likelyHeight(read.grid);
  const position = restarted({ givens: read.grid, variant: { size, regions: boxRegions(size, height), rules: [] } });
  const notes = [read.note, drawnHeight === undefined ? shapeNote(size, height) : undefined];
  return { status: 'read', position, notes: notes.filter((note) => note !== undefined) };
}
