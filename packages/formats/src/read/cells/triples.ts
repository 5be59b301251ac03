import { CELL_COUNT, cellAt, cellName } from '@deduce/core/sudoku';
import { malformed, type Reading } from '../../entry.ts';
import { quoted } from '../../printable.ts';
import { readCellList } from './field.ts';
import { areMixed } from './likeness.ts';
import { cellShare, censusOf } from './signs.ts';

/** No puzzle with one solution has fewer givens. Half as many, in order, are part of one. */
const MIN_GIVENS = 17;

/** A row, a column and what the cell there holds. */
export type Triple = readonly [row: string, column: string, cell: string];

/** Reads cells that each give their place, counted from 0 or from 1. Gives `undefined` if they are not one grid's. */
export function readTriples(triples: readonly Triple[]): Reading | undefined {
  const { length } = triples;
  if (length < MIN_GIVENS / 2 || length > CELL_COUNT + 9) return undefined;
  const places = triples.map(([row, column]) => row + column);
  const values = triples.map(([, , cell]) => cell);
  const odd = triples.filter(([row, column]) => !/^\d,\d$/.test(`${row},${column}`));
  if (odd.length > 2 || new Set(places).size < length - 2 || new Set(places.join('')).size < 7) return undefined;
  if (cellShare(values) < 0.85 || !areMixed(censusOf(values).digits, 6)) return undefined;
  if (length < MIN_GIVENS)
    return places.join() === places.toSorted().join() ? malformed(`only ${length} cells are given`) : undefined;
  if (odd.length > 0) return malformed(`${quoted(odd[0].slice(0, 2).join())} is not a row and a column`);
  const first = places.some((place) => place.includes('9')) ? 1 : 0;
  if (first === 1 && places.some((place) => place.includes('0')))
    return malformed('the rows and columns run from 0 to 9');
  const cells = new Array<string | undefined>(CELL_COUNT).fill(undefined);
  for (const [row, column, value] of triples) {
    const cell = cellAt(Number(row) - first, Number(column) - first);
    if (cells[cell] !== undefined) return malformed(`${cellName(cell)} is given twice`);
    cells[cell] = value;
  }
  const blank = censusOf(values).blanks > 1 ? censusOf(values).blank : undefined;
  return readCellList(cells.map((cell) => cell ?? blank ?? ''));
}
