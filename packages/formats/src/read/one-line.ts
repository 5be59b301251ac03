import { CELL_COUNT } from '@deduce/core/sudoku';
import type { Reading } from '../entry.ts';
import { cellShare, looksLikeGrid, readCellList, readPair } from './field.ts';

/** A comma ends a word, unless it is the decimal comma of a rounded number. */
const WORD = /\d,\d+E\+\d+|[^\s,;:|"'=#()[\]{}<>`/]+/gi;
/** No row of a grid, not even of 25x25, has this many cells. */
const MORE_THAN_A_ROW = 30;

function hasNoBlank(word: string): boolean {
  return !/[.0xX*_-]/.test(word) || /E\+?\d+$/i.test(word);
}

/** The words of a line that were meant as whole grids. */
export function gridWords(line: string): string[] {
  return line.match(WORD)?.filter(looksLikeGrid) ?? [];
}

/** Grids on one line are puzzles, except that a full grid is the solution of the puzzle beside it. */
function readWords(words: string[]): Reading[] {
  if (words.length === 2 && hasNoBlank(words[0]) && !hasNoBlank(words[1])) return [readPair(words[1], words[0])];
  const readings: Reading[] = [];
  for (let index = 0; index < words.length; index++) {
    const isPair = index + 1 < words.length && hasNoBlank(words[index + 1]);
    readings.push(readPair(words[index], isPair ? words[++index] : ''));
  }
  return readings;
}

/** 81 columns, or 162 with the solution. Labels before and after them are left out. */
function readColumns(fields: string[]): Reading | undefined {
  const isCell = (field: string): boolean => /^\s*(?:\S|\d\.0)?\s*$/.test(field);
  if (fields.filter(isCell).length < MORE_THAN_A_ROW || !fields.some((field) => /^\s*[\d.]/.test(field)))
    return undefined;
  const cells = fields.slice(fields.findIndex(isCell), fields.findLastIndex(isCell) + 1);
  if (cells.indexOf('') === cells.length - 1 && cells.length % CELL_COUNT === 1) cells.pop();
  if (cells.length !== 2 * CELL_COUNT) return readCellList(cells);
  return readCellList(cells.slice(0, CELL_COUNT), cells.slice(CELL_COUNT));
}

/** A puzzle whose cells, or rows, are set apart on one line. */
function readSpread(line: string): Reading | undefined {
  if (line.length === CELL_COUNT && /^[1-9 ]+$/.test(line) && / {2}/.test(line) && !/\d{3} +\d{3} +\d{3}/.test(line)) {
    // A row of pencil marks has nine groups of digits; a puzzle with spaces for blanks has more.
    if (line.trim().split(/ +/).length > 10) return readPair(line.replaceAll(' ', '.'));
  }
  const text = line.replace(/\s(?:#\s|\/\/).*/, '').replace(/["']/g, '');
  for (const delimiter of [',', ';', '\t']) {
    const reading = readColumns(text.split(delimiter));
    if (reading !== undefined) return reading;
  }
  const groups = text.split(/[\s,;|/+]+/).filter((group) => group !== '');
  const cells = groups.join('');
  if (cells.length < MORE_THAN_A_ROW || cellShare(cells) < 0.9 || !/\d/.test(cells)) return undefined;
  if (groups.length >= MORE_THAN_A_ROW && cells.length < groups.length + 9)
    return readCellList(cells.length === CELL_COUNT ? Array.from(cells) : groups);
  // Candidates have no blanks, and the row of a larger grid has short groups.
  return /[.0_]/.test(cells) && groups.filter((group) => group.length % 3 === 0).length > groups.length * 0.7
    ? readPair(cells)
    : undefined;
}

/** The puzzles on a line, whatever text is around them. None if it is a title, or only a row of a grid. */
export function readLine(line: string): Reading[] {
  const words = gridWords(line);
  const whole = words.some((word) => word.length >= CELL_COUNT - 1);
  // A stray space or comma cuts one puzzle into two words, which are not two puzzles.
  if (!whole && words.length === 2 && words.join('').length <= CELL_COUNT + 1 && words[0].length > 20)
    return [readPair(words[0])];
  if (words.length > 0) return readWords(words);
  const spread = line.length >= MORE_THAN_A_ROW ? readSpread(line) : undefined;
  return spread === undefined ? [] : [spread];
}
