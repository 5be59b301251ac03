// Grids that are not 9x9.
import {
  BLANK,
  boxHeightOf,
  boxRegions,
  type Grid,
  MAX_SIZE,
  MIN_SIZE,
  NO_REGION,
  startPosition,
} from '@deduce/core/sudoku';
import type { UnsureSize, Reading } from '../../entry.ts';
import { readSymbols } from './alphabets.ts';
import { type Cells, countOf, isBlank, isDigit } from './signs.ts';

/** A wrong given or two is a fault of the puzzle. More clashes than this say that it is some other thing. */
const MAX_SLIPS = 2;
/** The fewest givens that a puzzle with one solution is known to have. */
const MIN_GIVENS: Record<number, number> = { 4: 4, 5: 4, 6: 8, 7: 6, 8: 14 };

/** How some cells stood in rows: with boxes of this width, if a frame shows them. */
export interface Shape {
  boxWidth?: number;
}

/** How many digits repeat one before them in their row, their column, or their box of this height. */
export function clashesIn(grid: Grid, height: number = boxHeightOf(Math.sqrt(grid.length))): number {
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

/** The height of a grid's boxes. They are wide, unless only tall ones fit its digits. */
function likelyHeight(grid: Grid): number {
  const size = Math.sqrt(grid.length);
  const wide = boxHeightOf(size);
  return clashesIn(grid, wide) > 0 && clashesIn(grid, size / wide) === 0 ? size / wide : wide;
}

/** The side of the small grid that some cells are, or would be but for a cell or two that is odd, lost or added. */
export function smallSide(cells: Cells): number | undefined {
  const side = Math.round(Math.sqrt(cells.length));
  if (side < MIN_SIZE || side > 8 || Math.abs(cells.length - side * side) > 2) return undefined;
  const odd = countOf(cells, (cell) => (isDigit(cell) ? Number(cell) > side : /^\d/.test(cell) && !isBlank(cell)));
  return odd === 0 && countOf(cells, isDigit) > 0 ? side : undefined;
}

/** Whether a grid could be the start or the end of a sound 9x9 puzzle. */
function couldBePiece(grid: Grid): boolean {
  return [0, 81 - grid.length].some((start) => {
    const whole = new Uint8Array(81);
    whole.set(grid, start);
    return clashesIn(whole) === 0;
  });
}

function unsureSizeOf(grid: Grid, height: number, isInRows: boolean): UnsureSize | undefined {
  const size = Math.sqrt(grid.length);
  if (size > 9) return clashesIn(grid, height) > size ? { size, kind: 'numbers' } : undefined;
  const givens = grid.filter((digit) => digit !== BLANK);
  const hasEnough = givens.length >= MIN_GIVENS[size] && new Set(givens).size >= size - 1;
  if (!hasEnough || clashesIn(grid, height) > MAX_SLIPS) return { size, kind: 'numbers' };
  return !isInRows && couldBePiece(grid) ? { size, kind: 'piece' } : undefined;
}

function boxNote(size: number, height: number): string | undefined {
  const name = `${size}x${size}`;
  if (height === 1) return `a ${name} grid has no boxes, so only its rows and columns count`;
  if (height * height === size) return undefined;
  return `the text does not show the boxes of a ${name} grid; they are taken for ${height} rows by ${size / height} columns`;
}

/** Whether some cells are a grid of another size. A piece of a 9x9 puzzle has high digits, and two joined have none. */
export function isOtherSize(cells: Cells): boolean {
  const size = Math.sqrt(cells.length);
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE || size === 9) return false;
  return size < 9 ? smallSide(cells) !== undefined : countOf(cells, (cell) => /^(?:[a-q]|1\d)$/i.test(cell)) > 0;
}

export function readOtherSize(cells: Cells, shape?: Shape): Reading {
  const size = Math.sqrt(cells.length);
  const read = readSymbols(cells, size);
  if ('status' in read) return size < 9 ? { ...read, unsure: { size, kind: 'numbers' } } : read;
  const boxWidth = shape?.boxWidth;
  const height = boxWidth === undefined ? likelyHeight(read.grid) : size / boxWidth;
  const variant = { size, regions: boxRegions(size, height), rules: [] };
  const notes = [read.note, boxWidth === undefined ? boxNote(size, height) : undefined];
  return {
    status: 'read',
    position: startPosition({ givens: read.grid, variant }),
    notes: notes.filter((note) => note !== undefined),
    unsure: unsureSizeOf(read.grid, height, shape !== undefined),
  };
}
