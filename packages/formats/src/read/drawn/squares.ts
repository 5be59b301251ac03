// Grids in rows that are not nine cells wide.
import { counted } from '@deduce/core';
import { MAX_SIZE, MIN_SIZE } from '@deduce/core/sudoku';
import { malformed, type Reading } from '../../entry.ts';
import { readCellList } from '../cells/field.ts';
import { isRegionMap } from '../cells/jigsaw.ts';
import { areMixed, looksLikeLargeGrid } from '../cells/likeness.ts';
import { censusOf, isDigit, isUsualBlank } from '../cells/signs.ts';
import { doubted, nearSide, otherSide, readOtherSize, resemblesOtherSize } from '../cells/sizes.ts';
import type { Block } from './block.ts';
import { isAside } from './margins.ts';
import type { Row } from './row.ts';

/** A digit above 9. */
const HIGH = /^(?:1\d|[a-p])$/i;

/** The width that most of some rows have. */
export function widthOf(rows: readonly Row[]): number {
  const widths = rows.slice(0, 5).map(({ cells }) => cells.length);
  return widths.toSorted((a, b) => a - b)[(widths.length - 1) >> 1];
}

function cellsOf(rows: readonly Row[]): string[] {
  return rows.flatMap((row) => row.cells);
}

/** Whether rows are meant as a grid of their own width, and not as a 9x9 that is damaged, has margins or has neighbours. */
export function isOwnSize(rows: Row[]): boolean {
  const size = widthOf(rows);
  if (size < MIN_SIZE || otherSide(size * size) === undefined || Math.abs(rows.length - size) > size / 2) return false;
  const cells = cellsOf(rows);
  if (isRegionMap(cells) || (rows.length === size && rows.every(({ boxWidth }) => boxWidth !== undefined))) return true;
  if (size < 9) return rows.length !== 9 && (size < 7 || !cells.includes('9'));
  if (isAside({ ...rows[0], cells: rows[0].cells.slice(1, 10) }) && size < 12 && rows[0].cells[0] === '') return false;
  const high = rows.flatMap((row) => row.cells.slice(1, -1)).filter((cell) => HIGH.test(cell));
  return high.length > 1 || (size > 11 && rows.length > 11) || resemblesOtherSize(cells);
}

/** Whether the frame, the dots or the digits of some rows show that they were meant as a puzzle. */
function isEvident(rows: Row[], size: number): boolean {
  const cells = cellsOf(rows);
  if (resemblesOtherSize(cells, size > 4 ? 1 : 0) || isRegionMap(cells)) return true;
  if (size > 9 && (looksLikeLargeGrid(cells) || (rows.length === size && cells.every((cell) => cell === '0'))))
    return true;
  const dots = cells.filter((cell) => cell === '.').length;
  const strayRows = rows.filter((row) => row.cells.length !== size).length;
  if (dots < cells.length / 5 || strayRows > 1 || !fits(cells, size)) return false;
  if (rows.every(({ boxWidth }) => boxWidth !== undefined)) return true;
  // Versions and addresses have dots too, but never two together.
  return (
    rows.length > 2 && areMixed(censusOf(cells).digits, 3) && (cells.join('').includes('..') || rows.length === size)
  );
}

/** Whether nearly all cells are blanks, or digits that a grid of this size has. */
function fits(cells: string[], size: number): boolean {
  const isCell = (cell: string): boolean =>
    isUsualBlank(cell) || (/^\d\d?$/.test(cell) ? Number(cell) <= size : size > 9 && /^[a-z]$/i.test(cell));
  return cells.filter((cell) => !isCell(cell)).length <= 1 + cells.length / 50;
}

function readSquare(rows: Row[], size: number): Reading {
  const wrong = rows.findIndex(({ cells }) => cells.length !== size);
  if (wrong >= 0) {
    const { line, cells } = rows[wrong];
    return malformed(`row ${wrong + 1} (line ${line}) has ${counted(cells.length, 'cell')}, need ${size}`);
  }
  if (rows.length !== size) return malformed(`${counted(rows.length, 'row')} of ${size} cells, need ${size}`);
  const { boxWidth } = rows[0];
  return readOtherSize(cellsOf(rows), rows.every((row) => row.boxWidth === boxWidth) ? { boxWidth } : {});
}

function isDotted({ cells, kind }: Row): boolean {
  return kind === 'drawn' && cells.filter((cell) => cell === '.').length > cells.length / 3 && cells.some(isDigit);
}

/** A row as wide as a large grid is a whole small one, if its digits are all low. */
function readEach(rows: Row[], isMeant: boolean): Block[] | undefined {
  const sides = rows.map(({ cells }) => nearSide(cells));
  const size = sides.find((side) => side !== undefined);
  const hasDigits = rows.some(({ cells }) => cells.some((cell) => !isUsualBlank(cell)));
  if (size === undefined || sides.filter((side) => side === size).length <= rows.length * 0.6) return undefined;
  if (!hasDigits || (rows.length === size * size && cellsOf(rows).some((cell) => HIGH.test(cell)))) return undefined;
  return rows.map((row) => ({
    line: row.line,
    reading: doubted(readCellList(row.cells), size, isMeant || isDotted(row) || resemblesOtherSize(row.cells)),
  }));
}

/** Reads rows as a grid of another size, whole or damaged, or as small grids. `undefined` if they are neither. */
export function readSquares(rows: Row[], isMeant: boolean): Block[] | undefined {
  const each = readEach(rows, isMeant);
  if (each !== undefined) return each;
  if (!isOwnSize(rows)) return undefined;
  const size = widthOf(rows);
  const isSure = isMeant || isEvident(rows, size);
  if (!isSure && (size > MAX_SIZE || !fits(cellsOf(rows), size))) return undefined;
  return [{ line: rows[0].line, reading: doubted(readSquare(rows, size), size, isSure) }];
}
