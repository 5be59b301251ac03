import {
  BLANK,
  boxHeightOf,
  boxRegions,
  CELL_COUNT,
  type Grid,
  MAX_SIZE,
  MIN_SIZE,
  NO_REGION,
  startPosition,
} from '@deduce/core/sudoku';
import { type Doubt, otherSize, type Reading } from '../../entry.ts';
import { readSymbols } from './alphabets.ts';
import { isRegionMap, mapOf } from './jigsaw.ts';
import { type Cells, isUsualBlank } from './signs.ts';

/** Grids of this side are known for what they are, though not read. */
const MAX_KNOWN = 25;
/** A wrong given or two is a fault of the puzzle. More clashes than this say that it is some other thing. */
const MAX_SLIPS = 2;
/** The fewest givens that a puzzle with one solution is known to have. Larger sizes need more than twice their side. */
const MIN_GIVENS: Record<number, number | undefined> = { 4: 4, 5: 4, 6: 8, 7: 6, 8: 14 };

/** The side of the square grid, other than 9x9, that has this many cells. */
export function otherSide(cells: number): number | undefined {
  const side = Math.sqrt(cells);
  const isKnown = Number.isInteger(side) && side >= MIN_SIZE && (side <= MAX_SIZE || side === MAX_KNOWN);
  return isKnown && side !== 9 ? side : undefined;
}

/** How many digits repeat one before them in their row, their column, or their box of this height. */
function clashesIn(grid: Grid, height: number): number {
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
function likelyHeight(grid: Grid): number {
  const size = Math.sqrt(grid.length);
  const wide = boxHeightOf(size);
  return clashesIn(grid, size / wide) === 0 && clashesIn(grid, wide) > 0 ? size / wide : wide;
}

/** Whether a grid has the givens that a puzzle of its size needs, and no more than so many of them clash. */
function isPlausible(grid: Grid, slips: number = 0): boolean {
  const size = Math.sqrt(grid.length);
  const givens = grid.filter((digit) => digit !== BLANK);
  const hasEnough = givens.length >= (MIN_GIVENS[size] ?? 2 * size) && new Set(givens).size >= size - 1;
  // A diagonal matrix and a table of a group keep the rules too.
  const isTable = grid.every((digit, cell) => digit === BLANK || cell % (size + 1) === 0);
  const isLatin = givens.length === grid.length && boxHeightOf(size) === 1;
  const usesSize = size < 9 || givens.some((digit) => digit > 9);
  return hasEnough && usesSize && !isTable && !isLatin && clashesIn(grid, likelyHeight(grid)) <= slips;
}

/** Whether some cells have the look of a puzzle of another size: one that is sound, or has so many slips. */
export function resemblesOtherSize(cells: Cells, slips: number = 0): boolean {
  const side = otherSide(cells.length);
  if (side === undefined || side > MAX_SIZE) return false;
  const read = readSymbols(cells, side);
  return 'grid' in read && isPlausible(read.grid, slips);
}

/** The side of the small grid that some cells would be, but for a cell or two that is odd, lost or added. */
export function nearSide(cells: Cells): number | undefined {
  const side = Math.round(Math.sqrt(cells.length));
  if (side < MIN_SIZE || side > 8 || Math.abs(cells.length - side * side) > 2) return undefined;
  const odd = Array.from(cells).filter((cell) => !isUsualBlank(cell) && !(Number(cell) >= 1 && Number(cell) <= side));
  return odd.length <= (cells.length === side * side ? 1 : 0) ? side : undefined;
}

/** How many cells a grid should have had, to judge by its digits and its length. */
export function cellsDue(cells: Cells): number {
  const isLarge = Array.from(cells).filter((cell) => /^(?:[a-p]|1[0-6])$/i.test(cell)).length > 4;
  const large = [10, 12, 16].find((side) => cells.length <= side * side + 9 && cells.length > side * side - 9);
  const side = isLarge && cells.length > 90 ? (large ?? MAX_SIZE) : nearSide(cells);
  return side === undefined || side * side === cells.length ? CELL_COUNT : side * side;
}

/** Whether a small grid could be what is left of a sound 9x9 puzzle that has lost an end, some rows, or two edges. */
function couldBePiece(grid: Grid, isInRows: boolean): boolean {
  const size = Math.sqrt(grid.length);
  const lost = CELL_COUNT - grid.length;
  const isSound = (placeOf: (cell: number) => number): boolean => {
    const whole = new Uint8Array(CELL_COUNT);
    grid.forEach((digit, cell) => (whole[placeOf(cell)] = digit));
    return clashesIn(whole, 3) === 0;
  };
  if (size > 9 || (isInRows && size < 7)) return false;
  if (isInRows)
    return [0, 1, 9, 10].some((edge) =>
      isSound((cell) => edge * (9 - size) + cell + Math.floor(cell / size) * (9 - size)),
    );
  const cuts = [0, grid.length, ...(lost % 9 === 0 ? [9, 18, 27] : [])];
  return cuts.some((cut) => isSound((cell) => (cell < cut ? cell : cell + lost)));
}

/** Whether a grid may be a damaged 9x9 puzzle instead, or is likelier to be. */
function doubtOf(grid: Grid, isInRows: boolean): Doubt | undefined {
  const size = Math.sqrt(grid.length);
  if (couldBePiece(grid, isInRows)) return { size, kind: isPlausible(grid) ? 'either' : 'damaged' };
  if (isInRows || grid.some((digit) => digit > 9)) return undefined;
  // Two 9x9 puzzles that have run together are as long as a large grid.
  return size > 9 || clashesIn(grid, likelyHeight(grid)) > MAX_SLIPS ? { size, kind: 'damaged' } : undefined;
}

/** A reading that counts only if it is sure, or the input has another grid of its size. */
export function doubted(reading: Reading, size: number, isSure: boolean = false): Reading {
  return isSure ? reading : { ...reading, doubt: { size, kind: 'unlike' } };
}

function shapeNote(size: number, height: number): string | undefined {
  const name = `${size}x${size}`;
  if (height === 1) return `a ${name} grid has no boxes, so only its rows and columns count`;
  if (height * height === size) return undefined;
  return `the text does not show the boxes of a ${name} grid; they are taken for ${height} rows by ${size / height} columns`;
}

/** A square grid that is not 9x9. `rows` says that it stood in rows, with the width of its boxes if a frame shows it. */
export function readOtherSize(cells: Cells, rows?: { boxWidth?: number }): Reading {
  const size = Math.sqrt(cells.length);
  if (size > MAX_SIZE) return otherSize(size);
  if (isRegionMap(cells)) return mapOf(cells);
  const read = readSymbols(cells, size);
  if ('status' in read) return read;
  const boxWidth = rows?.boxWidth;
  const height = boxWidth === undefined ? likelyHeight(read.grid) : size / boxWidth;
  const position = startPosition({
    givens: read.grid,
    variant: { size, regions: boxRegions(size, height), rules: [] },
  });
  const notes = [read.note, boxWidth === undefined ? shapeNote(size, height) : undefined];
  const doubt = boxWidth === undefined ? doubtOf(read.grid, rows !== undefined) : undefined;
  return { status: 'read', position, notes: notes.filter((note) => note !== undefined), doubt };
}
