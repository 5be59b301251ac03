// The tables of the classic grid.
import { type Cell, CELLS, CLASSIC_GEOMETRY, DIGITS, type House, HOUSES, housesOf, PEERS } from '@deduce/core/sudoku';
import { lowest } from './bits.ts';
import { CellSet } from './cell-set.ts';
import type { Layout } from './layout.ts';

/** Some of the cells of one house, as bits: bit `i` is the house's cell `i`. */
export type Places = number;

/** The places of a line that lie in each of its regions. */
export const THIRDS: readonly Places[] = [0o7, 0o70, 0o700];

/** Some houses: bit `h` is house `h`. */
export type HouseSet = number;

/** The three kinds of house that every cell is in. */
export const [ROW, COLUMN, REGION] = [0, 1, 2] as const;
export const HOUSE_KINDS = [ROW, COLUMN, REGION] as const;
export type HouseKind = (typeof HOUSE_KINDS)[number];

/** Houses are numbered rows first, then columns, then regions. */
export const FIRST_COLUMN = 9;
export const FIRST_REGION = 18;
export const HOUSE_COUNT = 27;

/** `HOUSE_CELLS[house * 9 + place]` is a cell. */
const HOUSE_CELLS = Uint8Array.from(HOUSES.flat());

/** `CELL_HOUSES[cell * 3 + kind]` is the cell's row (kind 0), column (1) or region (2). Only `Board` reads the tables. */
export const CELL_HOUSES = Uint8Array.from(CELLS.flatMap(housesOf));

/** `CELL_PLACES[cell * 3 + kind]` is the cell's bit in the `Places` of that house. */
export const CELL_PLACES = Uint16Array.from(
  CELLS.flatMap((cell) => housesOf(cell).map((house) => 1 << HOUSES[house].indexOf(cell))),
);

/** For each cell, its three houses as bits 0 to 26. */
const HOUSE_BITS = Int32Array.from(CELLS, (cell) => housesOf(cell).reduce((bits, house) => bits | (1 << house), 0));

const PEER_SETS = PEERS.map((peers) => CellSet.of(peers));
const HOUSE_SETS = HOUSES.map((cells) => CellSet.of(cells));

/** The cells that a cell sees. */
export function peerSet(cell: Cell): CellSet {
  return PEER_SETS[cell];
}

/** The cells of a house. */
export function houseSet(house: House): CellSet {
  return HOUSE_SETS[house];
}

/** The cells of `among` that see every one of `cells`. */
export function commonPeers(cells: readonly Cell[], among: CellSet): CellSet {
  let { top, middle, bottom } = among;
  for (const cell of cells) {
    top &= PEER_SETS[cell].top;
    middle &= PEER_SETS[cell].middle;
    bottom &= PEER_SETS[cell].bottom;
  }
  return new CellSet(top, middle, bottom);
}

/** Whether a house is a row, a column or a region. */
export function kindOf(house: House): HouseKind {
  return house < FIRST_COLUMN ? ROW : house < FIRST_REGION ? COLUMN : REGION;
}

/** A cell's row, column or region. */
export function houseOf(cell: Cell, kind: HouseKind): House {
  return CELL_HOUSES[cell * 3 + kind];
}

/** A cell's own bit in the `Places` of its row, column or region. */
function placeOf(cell: Cell, kind: HouseKind): Places {
  return CELL_PLACES[cell * 3 + kind];
}

/** A cell's row, column and region. */
export function housesAt(cell: Cell): HouseSet {
  return HOUSE_BITS[cell];
}

/** The cell at the first of some places of a house. */
export function firstCellAt(house: House, places: Places): Cell {
  return HOUSE_CELLS[house * 9 + lowest(places)];
}

/** The cells at some places of a house, in order. */
export function cellsAt(house: House, places: Places): Cell[] {
  const cells: Cell[] = [];
  for (let rest = places; rest !== 0; rest &= rest - 1) cells.push(firstCellAt(house, rest));
  return cells;
}

/** Whether two different cells share a house. */
export function sees(one: Cell, other: Cell): boolean {
  return one !== other && (HOUSE_BITS[one] & HOUSE_BITS[other]) !== 0;
}

/** The houses that hold all of these cells. */
export function sharedHouses(cells: readonly Cell[]): HouseSet {
  let houses = (1 << HOUSE_COUNT) - 1;
  for (const cell of cells) houses &= HOUSE_BITS[cell];
  return houses;
}

function housesOfKind(kind: HouseKind): House[] {
  return [...HOUSES.keys()].filter((house) => kindOf(house) === kind);
}

/** Regions, then columns, then rows: the order in which the rating scale looks at houses. */
export const HOUSE_ORDER: readonly House[] = [REGION, COLUMN, ROW].flatMap(housesOfKind);

/** The `Places` of some cells in a house. Cells outside it are left out. */
export function placesIn(house: House, cells: readonly Cell[]): Places {
  const kind = kindOf(house);
  let places = 0;
  for (const cell of cells) if (houseOf(cell, kind) === house) places |= placeOf(cell, kind);
  return places;
}

/** Where another house crosses a house, as `Places` of the latter. */
export interface Crossing {
  other: House;
  places: Places;
}

const CROSSINGS = HOUSES.map((_, house) =>
  HOUSE_ORDER.filter((other) => (kindOf(other) === REGION) !== (kindOf(house) === REGION))
    .map((other): Crossing => ({ other, places: placesIn(house, HOUSES[other]) }))
    .filter(({ places }) => places !== 0),
);

/** For a region, its three columns and three rows. For a line, its three regions. */
export function crossingsOf(house: House): readonly Crossing[] {
  return CROSSINGS[house];
}

/** The classic grid, for the techniques that serve any layout. The others use this file's functions. */
export const CLASSIC: Layout = {
  geometry: CLASSIC_GEOMETRY,
  cells: CELLS,
  digits: DIGITS,
  houses: HOUSE_ORDER,
  regions: housesOfKind(REGION),
  rows: housesOfKind(ROW),
  columns: housesOfKind(COLUMN),
  lines: [COLUMN, ROW].flatMap(housesOfKind),
  widestCrossing: 3,
  cages: [],
  peersOf: (cell) => PEERS[cell],
  sees,
  housesOf,
  kindOf,
  crossingsOf,
  firstCellAt,
  cellsAt,
};

export { CROSSINGS };
