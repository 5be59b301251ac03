import { CLASSIC, CLASSIC_GEOMETRY as SQUARE, emptyGrid } from '@deduce/core/sudoku';
import { malformed, puzzle, type Reading } from '../../entry.ts';
import type { Notation } from './notation.ts';

function read(data: string): Reading {
  const start = /^version: ?(\d+)(?:\s|&#10;)*/.exec(data);
  const width = Number(start?.[1]) >= 4 ? 4 : 3;
  const fields = data.slice(start?.[0].length).match(/[^|\s]+/g) ?? [];
  if (fields.length !== width * SQUARE.cellCount)
    return malformed(`the saved game has ${Math.floor(fields.length / width)} cells, need ${SQUARE.cellCount}`);
  const [givens, grid] = [emptyGrid(), emptyGrid()];
  for (const cell of SQUARE.cells) {
    const [value, editable] = [fields[cell * width], fields[cell * width + width - 1]];
    if (!/^\d\|[01]$/.test(`${value}|${editable}`))
      return malformed(`the saved game is damaged at ${SQUARE.cellName(cell)}`);
    grid[cell] = Number(value);
    if (editable === '0') givens[cell] = grid[cell];
  }
  return puzzle({ variant: CLASSIC, givens, grid, struck: new Uint16Array(SQUARE.cellCount) });
}

/**
 * OpenSudoku saves a game as `version: N` and then `value|notes|editable|` for each cell. Version 4 has two kinds of
 * notes. They are a player's own, and are not kept.
 */
export const openSudoku: Notation = {
  inText: { pattern: /^(?:version: ?\d+(?:\s|&#10;)*\d\||\d\|(?:-|[\d,]+)\|[01]\|\d\|(?:-|\d,)).*/, read },
};
