import { CELL_COUNT, cellName, type Grid, startPosition } from '@deduce/core/sudoku';
import { parseCells } from '../cells.ts';
import { malformed, type Problem, puzzle, type Reading, unsupported } from '../entry.ts';
import { quoted } from '../printable.ts';
import { isFull } from './sink.ts';
import { otherSide, otherSize } from './variants.ts';

/** From this length, a word that is mostly cells was meant as a whole puzzle. */
const LONG = 30;
/** A number of 40 to 81 digits as a spreadsheet shows it. */
const ROUNDED = /^\d(?:[.,]\d+)?E\+?(?:[4-7]\d|80)$/i;
const HASH = /^(?=.*[a-f])(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64}|[\da-f]{8}-[\da-f-]{27})$/i;

/** The share of a text that is digits and blanks. */
export function cellShare(text: string): number {
  return 1 - text.replace(/[\d.xX*_-]+/g, '').length / text.length;
}

/** Whether a text is digits and one other sign, which is then some program's own blank. */
export function hasOwnBlank(text: string): boolean {
  return /\d/.test(text) && new Set(text.replace(/\d/g, '')).size === 1;
}

/** Whether a word was meant as a whole grid, damaged or not. */
export function looksLikeGrid(word: string): boolean {
  if (word.length < LONG) return ROUNDED.test(word);
  if (!/[\d.]/.test(word) || HASH.test(word)) return false;
  // Larger grids use letters for digits.
  if (word.length > CELL_COUNT && otherSide(word.length) !== undefined)
    return /^[\w.*-]+$/.test(word) && /[.0]/.test(word);
  if (word.length === CELL_COUNT && hasOwnBlank(word)) return true;
  return cellShare(word) >= 0.8 && (/\d/.test(word) || /^\.+$/.test(word));
}

/** The grid that a word or a table's field holds, or what is wrong with it. */
export function gridIn(field: string): Grid | Problem {
  // `'` and `="..."` are how people keep a spreadsheet from taking the digits for a number.
  const text = field.length === CELL_COUNT ? field : field.replace(/^=|['"\s|/,;[\]]/g, '');
  const grid = parseCells(text);
  if (grid.ok) return grid.value;
  if (ROUNDED.test(field.trim())) {
    return malformed(
      `${quoted(field)} is a grid that a spreadsheet has rounded as a number; format the column as text`,
    );
  }
  const side = otherSide(text.length);
  // A puzzle that was cut short can have the length of a small grid, but not its few digits.
  if (side !== undefined && (side > 9 || !new RegExp(`[${side + 1}-9]`).test(text))) return otherSize(side);
  if (text.length === 9 * CELL_COUNT)
    return unsupported('a sukaku (729 candidates); only puzzles with givens are read');
  if (/^[1-9]\d*$/.test(text) && text.length < CELL_COUNT && text.includes('0')) {
    return malformed(`${grid.error}; a spreadsheet may have dropped its leading zeros`);
  }
  return malformed(grid.error);
}

/** A puzzle, with the solution that is stated beside it if there is one. */
export function readPair(puzzleField: string, solutionField: string = ''): Reading {
  const givens = gridIn(puzzleField);
  if (!(givens instanceof Uint8Array)) return givens;
  // A spreadsheet keeps 15 digits of a number, and writes zeros for the rest. No real puzzle has seven blank rows.
  if (/^\d{15}0{66}$/.test(puzzleField) && /^[1-9]{15}0{66}$/.test(solutionField)) {
    return malformed('a spreadsheet has kept only the first 15 digits; format the column as text');
  }
  if (solutionField === '') return puzzle(startPosition(givens));
  const solution = gridIn(solutionField);
  if (!(solution instanceof Uint8Array)) return malformed(`the solution: ${solution.message}`);
  return isFull(solution) ? puzzle(startPosition(givens), solution) : malformed('the solution has blank cells');
}

/** What one field of a cell-by-cell list holds, as one character if it is a cell. */
export function cellIn(field: string): string {
  const text = field.trim();
  return text === '' ? '.' : text.replace(/^(\d)[.,]0+$/, '$1');
}

/** A puzzle from its cells, one to a field. */
export function readCellList(fields: readonly string[], solutionFields: readonly string[] = []): Reading {
  const cells = fields.map(cellIn);
  const side = otherSide(cells.length);
  if (side !== undefined) return otherSize(side);
  if (cells.length !== CELL_COUNT) return malformed(`${cells.length} cells, need ${CELL_COUNT}`);
  const long = cells.findIndex((cell) => cell.length > 1);
  if (long >= 0) {
    return malformed(`${quoted(cells[long])} at ${cellName(long)} is neither a digit nor a blank`);
  }
  return readPair(cells.join(''), solutionFields.map(cellIn).join(''));
}
