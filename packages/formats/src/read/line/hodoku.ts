import { BLANK, CELL_COUNT, cellAt, CLASSIC, digitBit } from '@deduce/core/sudoku';
import { parseCells } from '../../cells.ts';
import { malformed, puzzle, type Reading } from '../../entry.ts';
import { quoted } from '../../printable.ts';

const LIBRARY_LINE = /^\s*"?:\d{4,5}(?:-[\dx])?:[^:]*:([^:]*)(?::([^:]*))?/;
/** HoDoKu also copies a position as its grid field alone. */
const BARE_GRID = /^\s*((?=\S*\+[1-9])(?:\+?[\d.]){81})\s*$/;

/** Reads `:technique:digits:grid:deleted:...`, where `+` marks a placed digit. Gives `undefined` for any other line. */
export function readHodoku(line: string): Reading | undefined {
  const match = LIBRARY_LINE.exec(line) ?? (line.length < 200 ? BARE_GRID.exec(line) : null);
  if (match === null) return undefined;
  const [, cells, deleted = ''] = match;
  const grid = parseCells(cells.replace(/\+(?=[1-9])/g, ''));
  if (!grid.ok) return malformed(grid.error);
  const isPlaced = Array.from(cells.matchAll(/\+?./g), ([cell]) => cell.length > 1);
  const struck = new Uint16Array(CELL_COUNT);
  for (const triple of deleted.match(/\S+/g) ?? []) {
    if (!/^[1-9]{3}$/.test(triple))
      return malformed(`the deleted candidate ${quoted(triple)} is not a digit, a row and a column`);
    const [digit, row, column] = Array.from(triple, Number);
    struck[cellAt(row - 1, column - 1)] |= digitBit(digit);
  }
  return puzzle({
    variant: CLASSIC,
    givens: grid.value.map((digit, cell) => (isPlaced[cell] ? BLANK : digit)),
    grid: grid.value,
    struck,
  });
}
