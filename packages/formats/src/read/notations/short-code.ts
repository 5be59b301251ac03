import type { Reading } from '../../entry.ts';
import { readWord } from '../cells/grid.ts';
import type { Notation } from './notation.ts';

const CODES = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx';
const START = /sudokuexchange\.com.{0,99}[?&]s=(?=\d{0,80}[A-Za-x])/;

function read(link: string): Reading {
  const values = Array.from(/^[\dA-Za-x]*/.exec(link.split(START)[1])![0], (code) => CODES.indexOf(code));
  return readWord(values.map((value) => `${value % 10}${'0'.repeat(Math.floor(value / 10))}`).join(''));
}

/** Sudoku Exchange's short code: each character is a digit, and up to five blanks after it. */
export const shortCode: Notation = { inLink: { pattern: START, read } };
