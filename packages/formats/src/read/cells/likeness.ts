import { CELL_COUNT } from '@deduce/core/sudoku';
import { type Cells, cellShare, censusOf, isDigit, isUsualBlank } from './signs.ts';
import { otherSide } from './sizes.ts';

/** From this many cells, a word or a list is too long for a row, even of 25x25, so it may be a whole grid. */
export const MORE_THAN_A_ROW = 30;
/** A number of 40 to 81 digits as a spreadsheet shows it. */
export const ROUNDED = /^\d(?:[.,]\d+)?E\+?(?:[4-7]\d|80)$/i;
const HASH = /^(?=\d*[a-f])(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64}|[\da-f]{8}-[\da-f-]{27})$/i;
const NUMBER = /^-?(?:0x[\da-f_]+|\d+\.\d+(?:e[+-]?\d+)?)[a-z]?\.?$/i;
/** A long text is judged by its start. */
const MAX_JUDGED = 2000;

/** How often a value stands twice in a row, if the first row has `shift` cells too few. */
function repeats(cells: Cells, side: number, shift: number = 0): number {
  const seen = new Set<string>();
  let count = 0;
  for (let at = 0; at < cells.length; at++) {
    if ((at + shift) % side === 0) seen.clear();
    if (side === 9 ? !isDigit(cells[at]) : isUsualBlank(cells[at])) continue;
    if (seen.has(cells[at])) count++;
    seen.add(cells[at]);
  }
  return count;
}

/** Whether digits are mixed as a puzzle's are: there are several, none is most of them, and they do not just count up. */
export function areMixed(digits: readonly number[], kinds: number): boolean {
  const counts = Array.from({ length: 10 }, () => 0);
  for (const digit of digits) counts[digit]++;
  if (counts.filter((count) => count > 0).length < kinds) return false;
  const steps = digits.filter((digit, at) => [0, 1, -8].includes(digit - digits[at - 1])).length;
  return Math.max(...counts) <= digits.length * 0.3 + 1 && (digits.length <= 4 || steps <= digits.length * 0.6);
}

/**
 * Whether some cells have the look of Sudoku, where their shape leaves it open: one kind of blank, and mixed digits
 * that seldom repeat within a row. Tables in programs, long numbers, versions and lines of dots do not.
 */
export function resemblesSudoku(all: Cells): boolean {
  const cells = all.slice(0, MAX_JUDGED);
  const { length } = cells;
  const { digits, blanks, strays } = censusOf(cells);
  // Most of a puzzle is blank, which little else is, so more damage is allowed for.
  const isSparse = blanks >= length * 0.45 && length > 18;
  if (strays > length / (isSparse ? 8 : 25) || !areMixed(digits, length >= MORE_THAN_A_ROW ? 5 : length > 9 ? 3 : 2))
    return false;
  // A cell that was lost or added shifts the rows after it, so they are also counted from the end.
  const fewest = Math.min(repeats(cells, 9), repeats(cells, 9, 9 - (length % 9)));
  return fewest <= digits.length * (isSparse ? 0.25 : 0.1) + (length > 18 ? 1 : 0);
}

/** Whether some cells are a grid of another size: no value is above the side, and houses do not repeat them. */
export function resemblesOtherSize(cells: Cells, side: number): boolean {
  const values = Array.from(cells).filter((cell) => !isUsualBlank(cell));
  const valueOf = (cell: string): number => (/^[a-p]$/i.test(cell) ? Number.parseInt(cell, 36) - 9 : Number(cell));
  if (values.length === 0) return side > 9 && cells[0] === '0' && typeof cells !== 'string';
  if (!values.every((cell) => valueOf(cell) >= 1 && valueOf(cell) <= side)) return false;
  const isVaried = new Set(values).size >= Math.min(side - 1, 5) && values.some(isDigit);
  if (side > 9) return isVaried && repeats(cells, side) <= values.length * 0.1 && values.length < cells.length;
  const columns = Array.from(cells, (_, at) => cells[(at % side) * side + Math.floor(at / side)]);
  return isVaried && repeats(cells, side) + repeats(columns, side) <= (side > 4 ? 2 : 0);
}

/** Whether a word was meant as a whole grid, damaged or not. Less is asked of a word that has a line to itself. */
export function looksLikeGrid(word: string, isAlone: boolean = false): boolean {
  const { length } = word;
  if (length < MORE_THAN_A_ROW) return length > 4 && word.includes('E') && ROUNDED.test(word);
  if ((length === CELL_COUNT || length === 9 * CELL_COUNT) && /^[\d.]+$/.test(word)) return true;
  if (!/[1-9].*[\d.]|[\d.].*[1-9]/.test(word.slice(0, 99)) || HASH.test(word)) return false;
  // Larger grids use letters for digits.
  const side = length > CELL_COUNT && /^[\w.*-]+$/.test(word) ? otherSide(length) : undefined;
  if (side !== undefined && (isAlone ? word.includes('.') : resemblesOtherSize(word, side))) return true;
  if (cellShare(word.slice(0, MAX_JUDGED)) < 0.8) return false;
  if (Math.abs(length - CELL_COUNT) <= 2) {
    const { blanks, strays } = censusOf(word);
    if (isAlone || (strays <= 4 && (length === CELL_COUNT || blanks > length / 4))) return true;
  }
  return !NUMBER.test(word) && resemblesSudoku(word);
}

/** Whether 81 cells are a program's table: of flags, or of the house that each cell is in. */
export function isLookup(cells: readonly string[]): boolean {
  const { digits, blank, blanks } = censusOf(cells);
  if (blanks > 0 && blank !== '0') return false;
  if (digits.every((digit) => digit === 1)) return digits.length > 2;
  const isEven =
    digits.length >= 72 && digits.toSorted((a, b) => a - b).every((digit, at) => digit === Math.floor(at / 9) + 1);
  return isEven && (blanks > 0 || repeats(cells, 9) > CELL_COUNT / 2);
}

/** Whether a list of cells was meant as a whole grid, damaged or not. */
export function looksLikeCellList(cells: readonly string[]): boolean {
  const side = otherSide(cells.length);
  if (side !== undefined && resemblesOtherSize(cells, side)) return true;
  const isWhole = cells.length === CELL_COUNT && cellShare(cells) > 0.9 && cells.some((cell) => /^[\d.]$/.test(cell));
  return isWhole ? !isLookup(cells) : resemblesSudoku(cells);
}
