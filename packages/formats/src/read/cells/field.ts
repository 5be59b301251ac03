import { counted } from '@deduce/core';
import { BLANK, CELL_COUNT, cellName, CELLS, CLASSIC, type Grid } from '@deduce/core/sudoku';
import { parseCells } from '../../cells.ts';
import { malformed, noted, puzzle, type Reading } from '../../entry.ts';
import { quoted } from '../../printable.ts';
import { withStated } from '../solutions.ts';
import { readSymbols } from './alphabets.ts';
import { isRegionMap, mapOf, withRegions } from './jigsaw.ts';
import { ROUNDED } from './likeness.ts';
import { type Cells, isDigit, isUsualBlank, ownBlank } from './signs.ts';
import { readSukaku } from './pencilmarks.ts';
import { cellsDue, doubted, nearSide, otherSide, readOtherSize } from './sizes.ts';

/** Shared by every puzzle without progress, since a document may have to hold 100,000. It never leaves the reader. */
const NOTHING_STRUCK = new Uint16Array(CELL_COUNT);

/** Grids are cut from slabs for the same reason: a buffer of its own would cost each several times its size. */
const GRIDS_PER_SLAB = 64;
let slab = new Uint8Array(0);

function newGrid(): Grid {
  if (slab.length === 0) slab = new Uint8Array(GRIDS_PER_SLAB * CELL_COUNT);
  const grid = slab.subarray(0, CELL_COUNT);
  slab = slab.subarray(CELL_COUNT);
  return grid;
}

function fresh(givens: Grid): Reading {
  return puzzle({ variant: CLASSIC, givens, grid: givens, struck: NOTHING_STRUCK });
}

/** The grid of 81 cells, whose blank is any of the usual ones, or else the one sign that it uses. */
function readCells(cells: Cells): Reading {
  if (isRegionMap(cells)) return mapOf(cells);
  const grid = newGrid();
  let isUsual = true;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    if (isDigit(cells[cell])) grid[cell] = cells[cell].charCodeAt(0) - 0x30;
    else isUsual &&= isUsualBlank(cells[cell]);
  }
  if (isUsual) return fresh(grid);
  const lettered = Array.from(cells).some(isDigit) ? undefined : readSymbols(cells, 9);
  if (lettered !== undefined && 'grid' in lettered && lettered.note !== undefined)
    return noted(fresh(lettered.grid), [lettered.note]);
  const own = ownBlank(cells);
  const stray = CELLS.find(
    (cell) => grid[cell] === BLANK && (own === undefined ? !isUsualBlank(cells[cell]) : cells[cell] !== own),
  );
  if (stray === undefined) return fresh(grid);
  const blank = own === undefined ? 'a blank' : `this grid's blank, ${quoted(own)}`;
  return malformed(`${quoted(cells[stray])} at ${cellName(stray)} is neither a digit nor ${blank}`);
}

/** Nine rows on one line, without the sign that stands between them. */
export function withoutRowEnds(text: string): string {
  if (text.length !== 89 && text.length !== 90) return text;
  const ends = text.replace(/.{9}(.?)/g, '$1');
  return /^(\D)\1+$/.test(ends) ? text.replace(/(.{9}).?/g, '$1') : text;
}

/** Whether some cells are as many as another size has. A piece of a 9x9 puzzle may be too, but has its high digits. */
function isOtherSize(cells: Cells): boolean {
  const side = otherSide(cells.length);
  if (side === undefined || side > 9 || isRegionMap(cells)) return side !== undefined;
  return !Array.from(cells).some((cell) => isDigit(cell) && Number(cell) > side);
}

function miscounted(cells: Cells): Reading {
  return malformed(`${counted(cells.length, 'cell')}, need ${cellsDue(cells)}`);
}

/** The grid that a word or a table's field holds, or what is wrong with it. */
function readField(field: string): Reading {
  // `'` and `="..."` are how people keep a spreadsheet from taking the digits for a number.
  const text =
    field.length === CELL_COUNT ? field : withoutRowEnds(field.replace(/^=|(?<=^\d{81})\.0$|['"\s|/,;[\]]/g, ''));
  if (text.length === CELL_COUNT) return readCells(text);
  if (ROUNDED.test(field.trim())) {
    return malformed(
      `${quoted(field)} is a grid that a spreadsheet has rounded as a number; format the column as text`,
    );
  }
  if (isOtherSize(text)) return readOtherSize(text);
  const half = text.slice(text.length / 2);
  if (text.length % 2 === 0 && isRegionMap(half)) return withRegions(readField(text.slice(0, half.length)), half);
  if (half.length === CELL_COUNT && /^[1-9]+$/.test(half)) return readPair(text.slice(0, -CELL_COUNT), half);
  // Above 9x9, each cell may have two characters.
  if ((otherSide(text.length / 2) ?? 0) > 9 && /^(?:[01]\d|\.\.)+$/.test(text))
    return readOtherSize(text.match(/../g)!);
  if (cellsDue(text) !== CELL_COUNT) return miscounted(text);
  if (text.length === 9 * CELL_COUNT) return readSukaku(text);
  const grid = parseCells(text.replaceAll(ownBlank(text) ?? '.', '.'));
  if (grid.ok) return fresh(grid.value);
  const hasLostZeros = /^[1-9]\d*$/.test(text) && text.length < CELL_COUNT && text.includes('0');
  return malformed(hasLostZeros ? `${grid.error}; a spreadsheet may have dropped its leading zeros` : grid.error);
}

/** A puzzle, with the solution that is stated beside it if there is one. */
export function readPair(puzzleField: string, solutionField: string = ''): Reading {
  if (solutionField === '') return readField(puzzleField);
  // A spreadsheet keeps 15 digits of a number, and writes zeros for the rest. No real puzzle has seven blank rows.
  if (/^\d{15}0{66}$/.test(puzzleField) && /^[1-9]{15}0{66}$/.test(solutionField)) {
    return malformed('a spreadsheet has kept only the first 15 digits; format the column as text');
  }
  return withStated(readField(puzzleField), readField(solutionField));
}

/** One field or item as a cell: `5.0`, `5.`, `05`, `0x5` and `5u8` are 5. */
export function cellIn(field: string): string {
  if (field.length === 1) return field === ' ' ? '' : field;
  return field.trim().replace(/^(?:0x0?|0)?(\d|-1)(?:[.,]0*)?(?:[eE]\+00)?(?:_?[uif]\d{0,2}|L)?$/, '$1');
}

function readList(cells: readonly string[]): Reading {
  if (cells.length === CELL_COUNT) return readCells(cells);
  if (cells.length === 9 * CELL_COUNT) return readSukaku(cells);
  return isOtherSize(cells) ? readOtherSize(cells) : miscounted(cells);
}

/** A puzzle from its cells, and perhaps those of its solution. */
export function readCellList(cells: readonly string[], solution: readonly string[] = []): Reading {
  return solution.length === 0 ? readList(cells) : withStated(readList(cells), readList(solution));
}

/** Cells that do not look like a puzzle, as a small one with faults, in case the input has others of its size. */
export function readUnlike(cells: Cells): Reading | undefined {
  const size = nearSide(cells);
  return size === undefined || !Array.from(cells).some(isDigit)
    ? undefined
    : doubted(readList(Array.from(cells)), size);
}
