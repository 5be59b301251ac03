import { CELL_COUNT } from '@deduce/core/sudoku';
import { type Cells, cellShare, censusOf, isDigit, isUsualBlank } from './signs.ts';
import { isRegionMap } from './jigsaw.ts';
import { otherSide, resemblesOtherSize } from './sizes.ts';

/** From this many cells, a word or a list is too long for a row, even of 25x25, so it may be a whole grid. */
export const MORE_THAN_A_ROW = 30;
/** A number of 40 to 81 digits as a spreadsheet shows it. */
export const ROUNDED = /^\d(?:[.,]\d+)?E\+?(?:[4-7]\d|80)$/i;
const HASH = /^(?=\d*[a-f])(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64}|[\da-f]{8}-[\da-f-]{27})$/i;
const NUMBER = /^-?(?:0x[\da-f_]+|\d+\.\d+(?:e[+-]?\d+)?)[a-z]?\.?$/i;
/** A long text is judged by its start. */
const MAX_JUDGED = 2000;

/** How often a value stands twice in a row, if the first row has `shift` cells too few. */
function repeats(cells: Cells, shift: number = 0): number {
  const seen = new Set<string>();
  let count = 0;
  for (let at = 0; at < cells.length; at++) {
    if ((at + shift) % 9 === 0) seen.clear();
    if (!isDigit(cells[at])) continue;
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
  // Among a few dozen random digits, a zero here and there is no blank.
  if (length >= MORE_THAN_A_ROW && length < 60 && blanks > 0 && blanks < length / 4) return false;
  // A cell that was lost or added shifts the rows after it, so they are also counted from the end.
  const fewest = Math.min(repeats(cells), repeats(cells, 9 - (length % 9)));
  return fewest <= digits.length * (isSparse ? 0.25 : 0.1) + (length > 18 ? 1 : 0);
}

/** Whether some cells have the look of a grid above 9x9, whole or not: many blanks, among many kinds of symbol. */
export function looksLikeLargeGrid(all: Cells): boolean {
  const cells = Array.from(all.slice(0, MAX_JUDGED));
  const { blank = '', blanks } = censusOf(cells);
  const values = cells.filter((cell) => cell !== blank);
  const symbols = values.filter((cell) => /^(?:[0-2]?\d|[A-Pa-p])$/.test(cell));
  const gaps = cells.filter((cell, at) => cell === blank && cells[at - 1] !== blank).length;
  const isSpread = isUsualBlank(blank) && blanks >= cells.length * 0.25 && gaps >= cells.length / 10;
  // Hexadecimal data has zeros too, but is seldom as long as a grid.
  const isSized = blank !== '0' || [100, 144, 256].some((length) => Math.abs(all.length - length) <= 2);
  const high = symbols.filter((cell) => !/^\d$/.test(cell));
  return isSpread && isSized && symbols.length >= values.length - 2 && new Set(symbols).size >= 9 && high.length > 2;
}

/** Whether a word is a grid of another size, or a jigsaw's map. */
function looksLikeOtherSize(word: string, isAlone: boolean): boolean {
  const { length } = word;
  // On its own, a short word with no repeat may as well be a row of a large grid.
  if (length < MORE_THAN_A_ROW) return resemblesOtherSize(word) && (!isAlone || /([1-9]).*\1/.test(word));
  if (length > 4 * 256) return false;
  const isPaired = length >= 200 && length % 2 === 0 && resemblesOtherSize(word.match(/../g)!, 9);
  const half = length % 2 === 0 ? word.slice(length / 2) : '';
  if (isPaired || isRegionMap(word) || isRegionMap(half)) return true;
  return resemblesOtherSize(word, length > CELL_COUNT ? 9 : 2) || (/[a-p]/i.test(word) && looksLikeLargeGrid(word));
}

/** Whether a word was meant as a whole grid, damaged or not. Less is asked of a word that has a line to itself. */
export function looksLikeGrid(word: string, isAlone: boolean = false): boolean {
  const { length } = word;
  if (length < MORE_THAN_A_ROW)
    return length > 4 && ((word.includes('E') && ROUNDED.test(word)) || looksLikeOtherSize(word, isAlone));
  if ((length === CELL_COUNT || length === 9 * CELL_COUNT) && /^[\d.]+$/.test(word)) return true;
  if (looksLikeOtherSize(word, isAlone)) return true;
  if (!/[1-9].*[\d.]|[\d.].*[1-9]/.test(word.slice(0, 99)) || HASH.test(word)) return false;
  if (
    isAlone &&
    otherSide(length) !== undefined &&
    /^[\dA-P.]+$/i.test(word) &&
    word.includes('.') &&
    !NUMBER.test(word)
  )
    return true;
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
  return isEven && (blanks > 0 || repeats(cells) > CELL_COUNT / 2);
}

/** Whether a list of cells was meant as a whole grid, damaged or not. */
export function looksLikeCellList(cells: readonly string[]): boolean {
  if (isRegionMap(cells) || resemblesOtherSize(cells, 2) || (cells.length > 90 && looksLikeLargeGrid(cells)))
    return true;
  const isWhole = cells.length === CELL_COUNT && cellShare(cells) > 0.9 && cells.some((cell) => /^[\d.]$/.test(cell));
  return isWhole ? !isLookup(cells) : resemblesSudoku(cells);
}
