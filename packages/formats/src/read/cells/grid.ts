// From cells to a grid, or to the reason why they are none.
import { counted } from '@deduce/core';
import { BLANK, CLASSIC, CLASSIC_GEOMETRY as SQUARE, type Grid, MAX_SIZE } from '@deduce/core/sudoku';
import { CELL_COUNT } from '../../batch.ts';
import { parseCells } from '../../cells.ts';
import { malformed, noted, otherSize, puzzle, type Reading } from '../../entry.ts';
import { quoted } from '../../printable.ts';
import { unmarked } from '../kinds.ts';
import { withSolution } from '../solutions.ts';
import { readSymbols } from './alphabets.ts';
import { isMap, mapOf, withRegions } from './jigsaw.ts';
import { readPencilMarks, readSukaku } from './pencilmarks.ts';
import { type Cells, countOf, isBlank, isDigit, isGridLike, ownBlank, ROUNDED } from './signs.ts';
import { isOtherSize, readOtherSize, type Shape, smallSide } from './sizes.ts';

/** Shared by every puzzle without progress. It never leaves the reader. */
const NOTHING_STRUCK = new Uint16Array(CELL_COUNT);
/** Grids are cut from slabs: a buffer of its own would cost each several times its size. */
let slab = new Uint8Array(0);

function newGrid(): Grid {
  if (slab.length === 0) slab = new Uint8Array(64 * CELL_COUNT);
  const grid = slab.subarray(0, CELL_COUNT);
  slab = slab.subarray(CELL_COUNT);
  return grid;
}

function classic(givens: Grid): Reading {
  return puzzle({ variant: CLASSIC, givens, grid: givens, struck: NOTHING_STRUCK });
}

/** A list of candidates, with any mark that a poster has put on it. */
const CANDIDATES = /^(?:[^\d\s.]{0,2}[1-9]{1,9}[^\d\s.]{0,2}|\{\})$/;

function readNine(cells: Cells): Reading {
  const grid = newGrid();
  let isUsual = true;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    if (isDigit(cells[cell])) grid[cell] = cells[cell].charCodeAt(0) - 0x30;
    else isUsual &&= isBlank(cells[cell]);
  }
  if (isUsual) return classic(grid);
  const others = Array.from(cells).filter((cell) => !isDigit(cell));
  const own = ownBlank(cells);
  if (own !== '-1' && others.every((cell) => CANDIDATES.test(cell))) return readPencilMarks(Array.from(cells));
  if (/^(?=.*e)(?=.*o)[eo]+$/i.test(others.filter((cell) => !isBlank(cell)).join(''))) return unmarked('odd-even');
  const lettered = others.length === CELL_COUNT ? readSymbols(cells, 9) : undefined;
  if (lettered !== undefined && 'grid' in lettered && lettered.note !== undefined)
    return noted(classic(lettered.grid), [lettered.note]);
  const isStray = (cell: string): boolean => (own === undefined ? !isBlank(cell) : cell !== own);
  const stray = SQUARE.cells.find((cell) => grid[cell] === BLANK && isStray(cells[cell]));
  if (stray === undefined) return classic(grid);
  const blank = own === undefined ? 'a blank' : `this grid's blank, ${quoted(own)}`;
  return malformed(`${quoted(cells[stray])} at ${SQUARE.cellName(stray)} is neither a digit nor ${blank}`);
}

function miscounted(cells: Cells): Reading {
  const size = smallSide(cells);
  const isLarge = cells.length > 90 && countOf(cells, (cell) => /^(?:[a-p]|1\d)$/i.test(cell)) > 4;
  const due = size ?? (isLarge ? Math.min(Math.round(Math.sqrt(cells.length)), MAX_SIZE) : 9);
  const problem = malformed(`${counted(cells.length, 'cell')}, need ${due * due}`);
  return size === undefined ? problem : { ...problem, unsure: { size, kind: 'numbers' } };
}

/** The grid of any number of cells. `shape` says that they stood in as many rows as columns. */
export function readCells(cells: Cells, shape?: Shape): Reading {
  const reading = readAnySize(cells, shape);
  const { unsure } = reading;
  return unsure?.kind === 'numbers' && isGridLike(cells)
    ? { ...reading, unsure: { ...unsure, kind: 'faulty' } }
    : reading;
}

function readAnySize(cells: Cells, shape?: Shape): Reading {
  if (isMap(cells)) return mapOf(cells);
  if (cells.length === CELL_COUNT) return readNine(cells);
  const size = Math.sqrt(cells.length);
  if (size > MAX_SIZE && (shape !== undefined || size === 25)) return otherSize(size);
  if (cells.length === 9 * CELL_COUNT) return readSukaku(cells);
  if (shape !== undefined || isOtherSize(cells)) return readOtherSize(cells, shape);
  if (cells.length !== 2 * CELL_COUNT) return miscounted(cells);
  const [first, second] = [readCells(cells.slice(0, CELL_COUNT)), readCells(cells.slice(CELL_COUNT))];
  if (second.map !== undefined) return withRegions(first, second.map);
  return countOf(cells, isDigit) > CELL_COUNT ? withSolution(first, second) : miscounted(cells);
}

/** The rows of a grid on one line, without the sign that stands between them. */
export function withoutRowEnds(text: string): string {
  const size = Math.floor(Math.sqrt(text.length));
  if (size < 4 || size > MAX_SIZE || text.length < size * size + size - 1 || text.length > size * size + size)
    return text;
  const row = new RegExp(`(.{${size}})(.?)`, 'g');
  const isJoined = (size === 9 ? /^(\D)\1+$/ : /^([-/])\1+$/).test(text.replace(row, '$2'));
  return isJoined ? text.replace(row, '$1') : text;
}

/** Whether a word is a whole grid, damaged or not. */
export function isGridWord(written: string): boolean {
  const word = withoutRowEnds(written);
  if (word.length < 14) return ROUNDED.test(word);
  if (/^(?:[\d.]{81}|[\d.]{729}|[a-i.]{81})$/i.test(word) || ROUNDED.test(word) || isMap(word)) return true;
  if (isGridLike(word) || (word.length > 90 && isOtherSize(word) && /^[1-9A-Q.]+$/i.test(word))) return true;
  // Text recognition takes 0 and 1 for letters.
  const share = countOf(word, (cell) => isDigit(cell) || isBlank(cell) || 'OolI'.includes(cell)) / word.length;
  return share > 0.9 && (word.length === CELL_COUNT || smallSide(word) !== undefined);
}

/** The grid that one word holds, or what is wrong with it. */
export function readWord(word: string): Reading {
  const text = withoutRowEnds(word.replace(/(?<=^\d{81})\.0$/, ''));
  if (text.length === CELL_COUNT) return readCells(text);
  if (ROUNDED.test(text))
    return malformed(`${quoted(text)} is a grid that a spreadsheet has rounded as a number; format the column as text`);
  // Above 9x9, each cell may have two characters.
  const pairs = text.length >= 200 && /^(?:[01]\d|\.\.)+$/.test(text) ? text.match(/../g)! : [];
  const reading = readCells(isOtherSize(pairs) ? pairs : text);
  if (reading.status !== 'malformed' || !reading.message.endsWith('need 81')) return reading;
  const parsed = parseCells(text.replaceAll(ownBlank(text) ?? '.', '.'));
  const hasLostZeros = /^[1-9]\d{0,79}$/.test(text) && text.includes('0');
  const cause = hasLostZeros ? '; a spreadsheet may have dropped its leading zeros' : '';
  return parsed.ok ? reading : malformed(parsed.error + cause);
}

/** The grid of some rows, or why they are none. `lines` are their places in the input. */
export function readRows(rows: readonly (readonly string[])[], shape: Shape = {}, lines?: readonly number[]): Reading {
  const widths = rows.map(({ length }) => length);
  if (rows.length === 21 && widths.includes(21)) return otherSize(21);
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1];
  const size = widths.includes(9) && rows.length === 9 ? 9 : Math.max(usual, 4);
  const odd = widths.findIndex((width) => width !== size);
  if (odd >= 0) {
    const place = lines === undefined ? '' : ` (line ${lines[odd]})`;
    return malformed(`row ${odd + 1}${place} has ${counted(widths[odd], 'cell')}, need ${size}`);
  }
  return rows.length === size
    ? readCells(rows.flat(), shape)
    : malformed(`${counted(rows.length, 'row')}, need ${size}`);
}
