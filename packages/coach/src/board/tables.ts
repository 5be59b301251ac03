// Core's geometry, as the look-up tables that the searches need.
import {
  type Cell,
  CLASSIC_GEOMETRY,
  type Condition,
  type DigitSet,
  type Geometry,
  type House,
  isClassic,
  NO_REGION,
  type Rule,
} from '@deduce/core/sudoku';
import { lowest, size } from './bits.ts';

/** Some of the cells of one house, as bits: bit `i` is the house's cell `i`. */
export type Places = number;

/** The kinds of house, in the order that they are numbered. A rule adds the extra ones, such as a diagonal. */
export const [ROW, COLUMN, REGION, EXTRA] = [0, 1, 2, 3] as const;
export type HouseKind = typeof ROW | typeof COLUMN | typeof REGION | typeof EXTRA;

/** Where another house crosses a house, as `Places` of the latter. */
interface Crossing {
  other: House;
  places: Places;
}

export type CageRule = Extract<Rule, { type: 'cage' }>;

/** A cage with a sum, or the like of one. */
export interface Cage<Of = CageRule> {
  rule: Of;
  cells: readonly Cell[];
  total: number;
  /** Its combinations. */
  sets: readonly DigitSet[];
}

/** What depends on the houses alone. */
interface HouseTables {
  /** Every house, in the order of searching, which is the rating scale's: the regions, and then the lines. */
  readonly houses: readonly House[];
  readonly regions: readonly House[];
  /** The place of a cell in its row is the index of its column here, and the other way round. */
  readonly rows: readonly House[];
  readonly columns: readonly House[];
  /** The columns, the rows, and then the extra houses. */
  readonly lines: readonly House[];
  readonly kinds: readonly HouseKind[];
  /** The houses that cross each house, apart from the rows across a column and the columns across a row. */
  readonly crossings: readonly (readonly Crossing[])[];
  /** The most cells that two houses share. */
  readonly widestCrossing: number;
  /** From `starts[cell]` up to `starts[cell + 1]`, the next two have a cell's houses and its own place in each. */
  readonly starts: Uint16Array;
  readonly cellHouses: Uint16Array;
  readonly cellPlaces: Uint16Array;
  /** `peerRows[cell * size + row]`: the `Places` of a row that the cell sees. */
  readonly peerRows: Uint16Array;
  /** A cell's row and column, and then its other houses. */
  readonly housesOf: (cell: Cell) => House[];
  /** The first house that holds all of some cells. */
  readonly sharedHouse: (cells: readonly Cell[]) => House | undefined;
  /** The `Places` of some cells in a house. Cells outside it are left out. */
  readonly placesIn: (house: House, cells: readonly Cell[]) => Places;
  readonly firstCellAt: (house: House, places: Places) => Cell;
  readonly cellsAt: (house: House, places: Places) => Cell[];
}

/** A search that asks its board for these, and assumes nothing else, serves every size and rule. */
export interface Tables extends HouseTables {
  readonly geometry: Geometry;
  readonly cages: readonly Cage[];
  /** The conditions that are no house, and those on each cell. */
  readonly conditions: readonly Condition[];
  readonly conditionsOn: readonly (readonly Condition[] | undefined)[];
  /** Whether two cells are peers, by any rule. */
  readonly sees: (one: Cell, other: Cell) => boolean;
}

/** Marks each of some cells as a peer of the others. */
function addPeers(peerRows: Uint16Array, cells: readonly Cell[], { size: width, rowOf, columnOf }: Geometry): void {
  for (const one of cells)
    for (const other of cells) if (one !== other) peerRows[one * width + rowOf(other)] |= 1 << columnOf(other);
}

function makeHouseTables(geometry: Geometry): HouseTables {
  const { size: width, cells, cellCount, houses: members, variant } = geometry;
  const firstExtra = 2 * width + new Set(variant.regions.filter((region) => region !== NO_REGION)).size;
  const kinds = members.map((_, at) => (at < width ? ROW : at < 2 * width ? COLUMN : at < firstExtra ? REGION : EXTRA));
  const ofKind = (kind: HouseKind): House[] => [...members.keys()].filter((house) => kinds[house] === kind);
  const [rows, columns, regions, extras] = [ROW, COLUMN, REGION, EXTRA].map(ofKind);
  const lines = [...columns, ...rows, ...extras];
  const houses = [...regions, ...lines];
  const byCell = cells.map((): House[] => []);
  const placeIn = new Uint16Array(members.length * cellCount);
  const peerRows = new Uint16Array(cellCount * width);
  members.forEach((own, house) => {
    for (const cell of own) byCell[cell].push(house);
    own.forEach((cell, place) => (placeIn[house * cellCount + cell] = 1 << place));
    addPeers(peerRows, own, geometry);
  });
  const starts = new Uint16Array(cellCount + 1);
  for (const cell of cells) starts[cell + 1] = starts[cell] + byCell[cell].length;
  const cellHouses = Uint16Array.from(byCell.flat());
  const cellPlaces = Uint16Array.from(
    cells.flatMap((cell) => byCell[cell].map((house) => placeIn[house * cellCount + cell])),
  );
  const houseCells = Uint8Array.from(members.flat());

  const housesOf = (cell: Cell): House[] => byCell[cell];
  const sharedHouse = (some: readonly Cell[]): House | undefined =>
    byCell[some[0]].find((house) => some.every((cell) => placeIn[house * cellCount + cell] !== 0));
  const placesIn = (house: House, some: readonly Cell[]): Places => {
    let places = 0;
    for (const cell of some) places |= placeIn[house * cellCount + cell];
    return places;
  };
  const firstCellAt = (house: House, places: Places): Cell => houseCells[house * width + lowest(places)];
  const cellsAt = (house: House, places: Places): Cell[] => {
    const found: Cell[] = [];
    for (let rest = places; rest !== 0; rest &= rest - 1) found.push(firstCellAt(house, rest));
    return found;
  };
  const crossings = kinds.map((kind, house) =>
    houses
      .filter((other) => other !== house && Math.max(kinds[other], kind) >= REGION)
      .map((other) => ({ other, places: placesIn(house, members[other]) }))
      .filter(({ places }) => places !== 0),
  );
  const widestCrossing = Math.max(1, ...crossings.flat().map(({ places }) => size(places)));
  const lists = { houses, regions, rows, columns, lines, kinds, crossings, widestCrossing };
  return { ...lists, starts, cellHouses, cellPlaces, peerRows, housesOf, sharedHouse, placesIn, firstCellAt, cellsAt };
}

function hasSameHouses(one: Geometry, other: Geometry): boolean {
  return (
    one.houses.length === other.houses.length &&
    one.houses.every((cells, house) => cells.every((cell, place) => cell === other.houses[house][place])) &&
    one.variant.regions.every((region, cell) => region === other.variant.regions[cell])
  );
}

/** A generator tries many cages on the same houses, so the last houses' tables are kept. */
let last: { geometry: Geometry; tables: HouseTables } | undefined;

function makeTables(geometry: Geometry): Tables {
  if (last === undefined || !hasSameHouses(last.geometry, geometry))
    last = { geometry, tables: makeHouseTables(geometry) };
  const { size: width, cells } = geometry;
  const conditions = geometry.conditions.filter((each) => each.type !== 'distinct' || each.cells.length < width);
  const conditionsOn = cells.map((): Condition[] | undefined => undefined);
  const { starts, cellHouses, cellPlaces } = last.tables;
  const peerRows = last.tables.peerRows.slice();
  const cages: Cage[] = [];
  for (const each of conditions) {
    for (const cell of each.cells) (conditionsOn[cell] ??= []).push(each);
    if (each.type === 'distinct') addPeers(peerRows, each.cells, geometry);
    if (each.type === 'combination' && each.rule?.type === 'cage' && each.total !== undefined)
      cages.push({ rule: each.rule, cells: each.cells, total: each.total, sets: each.sets });
  }
  const sees = (one: Cell, other: Cell): boolean =>
    (peerRows[one * width + cellHouses[starts[other]]] & cellPlaces[starts[other]]) !== 0;
  return { ...last.tables, peerRows, geometry, cages, conditions, conditionsOn, sees };
}

/** The tables of classic Sudoku. The searches that serve no other puzzle are tried only on a board that has these. */
export const CLASSIC_TABLES: Tables = makeTables(CLASSIC_GEOMETRY);

let lastTables = CLASSIC_TABLES;

/** The tables of a geometry. The last ones are kept. */
export function tablesOf(geometry: Geometry): Tables {
  if (isClassic(geometry.variant)) return CLASSIC_TABLES;
  if (lastTables.geometry !== geometry) lastTables = makeTables(geometry);
  return lastTables;
}
