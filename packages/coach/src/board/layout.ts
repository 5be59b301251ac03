import {
  type Cell,
  type Digit,
  type DigitSet,
  type Geometry,
  geometryOf,
  type House,
  isClassic,
  type Rule,
  type Variant,
} from '@deduce/core/sudoku';
import { CLASSIC, type Crossing, type Places } from './geometry.ts';
import { housesIn } from './houses.ts';

export type CageRule = Extract<Rule, { type: 'cage' }>;

/** A cage with a sum. */
export interface Cage {
  rule: CageRule;
  cells: readonly Cell[];
  total: number;
  /** Its combinations. */
  sets: readonly DigitSet[];
}

/** A geometry as techniques search it. Those that ask their board for it, and assume nothing else, serve any puzzle. */
export interface Layout {
  readonly geometry: Geometry;
  readonly cells: readonly Cell[];
  readonly digits: readonly Digit[];
  /** Every house, in the order of searching. */
  readonly houses: readonly House[];
  readonly regions: readonly House[];
  /** The place of a cell in its row is the index of its column here, and the other way round. */
  readonly rows: readonly House[];
  readonly columns: readonly House[];
  /** The columns, the rows, and then the houses that rules add. */
  readonly lines: readonly House[];
  /** The most cells that two houses share. */
  readonly widestCrossing: number;
  readonly cages: readonly Cage[];
  readonly peersOf: (cell: Cell) => readonly Cell[];
  /** Whether two cells are peers. */
  readonly sees: (one: Cell, other: Cell) => boolean;
  /** A cell's row and column, and then its other houses. */
  readonly housesOf: (cell: Cell) => House[];
  /** A `HouseKind`, or `ADDED` for a house that a rule adds. */
  readonly kindOf: (house: House) => number;
  readonly crossingsOf: (house: House) => readonly Crossing[];
  readonly firstCellAt: (house: House, places: Places) => Cell;
  readonly cellsAt: (house: House, places: Places) => Cell[];
}

/** A new layout of a geometry. It is quick where the houses are those of the last one, as while a killer is made. */
export function makeLayout(geometry: Geometry): Layout {
  const { cells, cellCount, conditions, size } = geometry;
  const { tables, sight: byHouses } = housesIn(geometry);
  const groups = conditions.filter((each) => each.type === 'distinct' && each.cells.length < size);
  const sight = groups.length === 0 ? byHouses : byHouses.slice();
  for (const group of groups) {
    for (const one of group.cells)
      for (const other of group.cells) sight[one * cellCount + other] = Number(one !== other);
  }
  const cages: Cage[] = [];
  for (const each of conditions) {
    if (each.type === 'combination' && each.rule?.type === 'cage' && each.total !== undefined)
      cages.push({ rule: each.rule, cells: each.cells, total: each.total, sets: each.sets });
  }
  const sees = (one: Cell, other: Cell): boolean => sight[one * cellCount + other] === 1;
  const peers: Cell[][] = [];
  const peersOf = (cell: Cell): Cell[] => (peers[cell] ??= cells.filter((other) => sees(cell, other)));
  return { ...tables, geometry, cages, sees, peersOf };
}

const known = new WeakMap<Variant, Layout>();

/** The layout of a variant, worked out once for each object. */
export function layoutOf(variant: Variant): Layout {
  const layout = known.get(variant) ?? (isClassic(variant) ? CLASSIC : makeLayout(geometryOf(variant)));
  known.set(variant, layout);
  return layout;
}

/** Whether a puzzle has another size or other rules than classic Sudoku. */
export function isVariant({ variant }: { readonly variant: Variant }): boolean {
  return layoutOf(variant) !== CLASSIC;
}

/** The first house that holds all of some cells. */
export function sharedHouse({ housesOf }: Layout, cells: readonly Cell[]): House | undefined {
  return housesOf(cells[0]).find((house) => cells.every((cell) => housesOf(cell).includes(house)));
}
