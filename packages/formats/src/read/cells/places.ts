import { CLASSIC_GEOMETRY as SQUARE } from '@deduce/core/sudoku';
import { malformed, type Reading } from '../../entry.ts';
import { readCells } from './grid.ts';
import { isDigit, ownBlank } from './signs.ts';

/** No 9x9 puzzle with one solution has fewer givens. */
const MIN_GIVENS = 17;

/** Reads cells that each give their row, their column and their value. `undefined` if they are not one grid's. */
export function readPlaces(triples: readonly (readonly string[])[]): Reading | undefined {
  if (triples.length < MIN_GIVENS || triples.length > SQUARE.cellCount) return undefined;
  if (!triples.every((triple) => triple.length === 3 && /^\d,\d,.{0,4}$/.test(triple.join()))) return undefined;
  const places = triples.map(([row, column]) => row + column);
  const values = triples.map(([, , value]) => value);
  if (new Set(places.join('')).size < 7 || new Set(values.filter(isDigit)).size < 6) return undefined;
  const first = places.join().includes('9') ? 1 : 0;
  if (first === 1 && places.join().includes('0')) return malformed('the rows and columns run from 0 to 9');
  const cells = new Array<string | undefined>(SQUARE.cellCount).fill(undefined);
  for (const [row, column, value] of triples) {
    const cell = SQUARE.cellAt(Number(row) - first, Number(column) - first);
    if (cells[cell] !== undefined) return malformed(`${SQUARE.cellName(cell)} is given twice`);
    cells[cell] = value;
  }
  const blank = ownBlank(values) ?? '';
  return readCells(cells.map((cell) => cell ?? blank));
}
