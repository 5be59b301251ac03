import { counted, failure, type Result, success } from '@deduce/core';
import { CLASSIC_GEOMETRY as SQUARE, type Grid, makeGrid } from '@deduce/core/sudoku';
import { quoted } from './printable.ts';

/** Reads exactly 81 characters, each a digit or one of the usual blanks. */
export function parseCells(text: string): Result<Grid> {
  const stray = /[^0-9.xX*_-]/u.exec(text);
  if (stray !== null) {
    const place = stray.index < SQUARE.cellCount ? `at ${SQUARE.cellName(stray.index)}` : 'after the last cell';
    return failure(`${quoted(stray[0])} ${place} is neither a digit nor a blank`);
  }
  if (text.length !== SQUARE.cellCount) return failure(`${counted(text.length, 'cell')}, need ${SQUARE.cellCount}`);
  const grid = new Uint8Array(SQUARE.cellCount);
  for (let cell = 0; cell < SQUARE.cellCount; cell++) {
    const digit = text.charCodeAt(cell) - 0x30;
    if (digit >= 1 && digit <= 9) grid[cell] = digit;
  }
  return success(grid);
}

/** Writes a grid as one character a cell, with `0` for a blank. */
export function makeDigits(grid: Grid): string {
  return makeGrid(grid).replaceAll('.', '0');
}
