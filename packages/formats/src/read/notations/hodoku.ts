import { BLANK, CLASSIC, CLASSIC_GEOMETRY as SQUARE, digitBit } from '@deduce/core/sudoku';
import { parseCells } from '../../cells.ts';
import { malformed, puzzle, type Reading } from '../../entry.ts';
import { quoted } from '../../printable.ts';
import type { Notation } from './notation.ts';

function read(text: string): Reading {
  const [cells = '', deleted = ''] = text.startsWith(':') ? text.split(':').slice(3) : [text];
  const grid = parseCells(cells.replace(/\+(?=[1-9])/g, ''));
  if (!grid.ok) return malformed(grid.error);
  const isPlaced = Array.from(cells.matchAll(/\+?./g), ([cell]) => cell.length > 1);
  const struck = new Uint16Array(SQUARE.cellCount);
  for (const triple of deleted.match(/\S+/g) ?? []) {
    if (!/^[1-9]{3}$/.test(triple))
      return malformed(`the deleted candidate ${quoted(triple)} is not a digit, a row and a column`);
    const [digit, row, column] = Array.from(triple, Number);
    struck[SQUARE.cellAt(row - 1, column - 1)] |= digitBit(digit);
  }
  return puzzle({
    variant: CLASSIC,
    givens: grid.value.map((digit, cell) => (isPlaced[cell] ? BLANK : digit)),
    grid: grid.value,
    struck,
  });
}

/** HoDoKu's `:technique:digits:grid:deleted:...`, or its grid field alone. `+` marks a placed digit. */
export const hodoku: Notation = {
  inText: {
    pattern: /(?<![^\s"]):\d{4,5}(?:-[\dx])?:[^:]{0,20}:[^"]*|^(?=[\d.]{0,80}\+[1-9])(?:\+?[\d.]){81}(?=\s*$)/,
    read,
  },
};
