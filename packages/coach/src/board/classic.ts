// The fast path of the searches that serve only classic Sudoku: its houses fit one word, and its cells three.
import { type Cell, CLASSIC_GEOMETRY, type Digit, type House } from '@deduce/core/sudoku';
import type { Board } from './board.ts';
import { CellSet } from './cell-set.ts';
import { CLASSIC_TABLES, type HouseKind, type Places } from './tables.ts';

export const { cells: CELLS, digits: DIGITS, cellCount: CELL_COUNT, cellAt, rowOf, columnOf } = CLASSIC_GEOMETRY;

/** Houses are numbered rows first, then columns, then regions. */
export const [FIRST_COLUMN, FIRST_REGION, HOUSE_COUNT] = [9, 18, 27];

/** The places of a line that lie in each of its regions. */
export const THIRDS: readonly Places[] = [0o7, 0o70, 0o700];

/** Some houses: bit `h` is house `h`. */
export type HouseSet = number;

const { cellHouses, housesOf } = CLASSIC_TABLES;
const HOUSE_BITS = Int32Array.from(CELLS, (cell) => housesOf(cell).reduce((bits, house) => bits | (1 << house), 0));

/** The cells of each house, and the cells that each cell sees. */
export const HOUSE_SETS: readonly CellSet[] = CLASSIC_GEOMETRY.houses.map((cells) => CellSet.of(cells));
export const PEER_SETS: readonly CellSet[] = CELLS.map((cell) =>
  housesOf(cell)
    .reduce((peers, house) => peers.or(HOUSE_SETS[house]), CellSet.of([]))
    .without(CellSet.of([cell])),
);

/** A cell's row, column or region. */
export function houseOf(cell: Cell, kind: HouseKind): House {
  return cellHouses[cell * 3 + kind];
}

/** A cell's row, column and region. */
export function housesAt(cell: Cell): HouseSet {
  return HOUSE_BITS[cell];
}

/** The houses that hold all of these cells. */
export function sharedHouses(cells: readonly Cell[]): HouseSet {
  let houses = (1 << HOUSE_COUNT) - 1;
  for (const cell of cells) houses &= HOUSE_BITS[cell];
  return houses;
}

function bandOf(board: Board, digit: Digit, row: House): number {
  return board.placesOf(digit, row) | (board.placesOf(digit, row + 1) << 9) | (board.placesOf(digit, row + 2) << 18);
}

/** Every cell where a digit is a candidate. */
export function cellSetOf(board: Board, digit: Digit): CellSet {
  return new CellSet(bandOf(board, digit, 0), bandOf(board, digit, 3), bandOf(board, digit, 6));
}

/** The cells of `among` that see every one of `cells`. */
export function seeingEach(cells: readonly Cell[], among: CellSet): CellSet {
  return cells.reduce((left, cell) => left.and(PEER_SETS[cell]), among);
}
