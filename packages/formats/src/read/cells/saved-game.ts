import { CELL_COUNT, cellName, CELLS, CLASSIC, emptyGrid } from '@deduce/core/sudoku';
import { malformed, puzzle, type Reading } from '../../entry.ts';

const START = /^version: ?(\d+)(?:\s|&#10;)*(?=\d\|)/;

/**
 * OpenSudoku saves a game as `version: N` and then `value|notes|editable|` for each cell. Version 4 has two kinds of
 * notes. They are a player's own, and are not kept. Gives `undefined` for any other text.
 */
export function readSavedGame(data: string): Reading | undefined {
  const start = START.exec(data);
  if (start === null && !/^\d\|(?:-|[\d,]+)\|[01]\|\d\|(?:-|\d,)/.test(data)) return undefined;
  const width = Number(start?.[1]) >= 4 ? 4 : 3;
  const fields = data.slice(start?.[0].length).match(/[^|\s]+/g) ?? [];
  if (fields.length !== width * CELL_COUNT)
    return malformed(`the saved game has ${Math.floor(fields.length / width)} cells, need ${CELL_COUNT}`);
  const [givens, grid] = [emptyGrid(), emptyGrid()];
  for (const cell of CELLS) {
    const [value, editable] = [fields[cell * width], fields[cell * width + width - 1]];
    if (!/^\d\|[01]$/.test(`${value}|${editable}`)) return malformed(`the saved game is damaged at ${cellName(cell)}`);
    grid[cell] = Number(value);
    if (editable === '0') givens[cell] = grid[cell];
  }
  return puzzle({ variant: CLASSIC, givens, grid, struck: new Uint16Array(CELL_COUNT) });
}
