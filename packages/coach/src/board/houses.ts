// The tables of any geometry's houses.
import { type Cell, type Geometry, type House, NO_REGION } from '@deduce/core/sudoku';
import { lowest, size as sizeOf } from './bits.ts';
import { COLUMN, type Crossing, type Places, REGION, ROW } from './geometry.ts';
import type { Layout } from './layout.ts';

/** The kind of a house that a rule adds, such as a diagonal. */
export const ADDED = 3;

export interface Houses {
  tables: Omit<Layout, 'geometry' | 'cages' | 'sees' | 'peersOf'>;
  /** `sight[one * cellCount + other]` is 1 if two cells share a house. */
  sight: Uint8Array;
  /** For each cell, its bit in the `Places` of each of its houses, in the order of `housesOf`. */
  placesAt: Places[][];
}

function regionCount({ variant }: Geometry): number {
  return new Set(variant.regions).size - Number(variant.regions.includes(NO_REGION));
}

function makeHouses(geometry: Geometry): Houses {
  const { size, cells, cellCount, digits, houses: members } = geometry;
  const firstAdded = 2 * size + regionCount(geometry);
  const kinds = members.map((_, house) =>
    house < size ? ROW : house < 2 * size ? COLUMN : house < firstAdded ? REGION : ADDED,
  );
  const [rows, columns, regions, added] = [ROW, COLUMN, REGION, ADDED].map((kind) =>
    [...members.keys()].filter((house) => kinds[house] === kind),
  );
  const lines = [...columns, ...rows, ...added];
  const houses = [...regions, ...lines];
  const housesAt = cells.map((): House[] => []);
  const placesAt = cells.map((): Places[] => []);
  const sight = new Uint8Array(cellCount * cellCount);
  members.forEach((house, index) => {
    house.forEach((cell, place) => {
      housesAt[cell].push(index);
      placesAt[cell].push(1 << place);
      for (const other of house) sight[cell * cellCount + other] = Number(other !== cell);
    });
  });
  const crossings = members.map((house, index): Crossing[] => {
    const shared = new Uint16Array(members.length);
    house.forEach((cell, place) => {
      for (const other of housesAt[cell]) shared[other] |= 1 << place;
    });
    return houses
      .filter((other) => other !== index && shared[other] !== 0 && Math.max(kinds[other], kinds[index]) >= REGION)
      .map((other) => ({ other, places: shared[other] }));
  });
  const flat = Uint8Array.from(members.flat());
  const firstCellAt = (house: House, places: Places): Cell => flat[house * size + lowest(places)];
  const tables: Houses['tables'] = {
    cells,
    digits,
    houses,
    regions,
    rows,
    columns,
    lines,
    widestCrossing: Math.max(1, ...crossings.flat().map(({ places }) => sizeOf(places))),
    housesOf: (cell) => housesAt[cell],
    kindOf: (house) => kinds[house],
    crossingsOf: (house) => crossings[house],
    firstCellAt,
    cellsAt(house, places) {
      const found: Cell[] = [];
      for (let rest = places; rest !== 0; rest &= rest - 1) found.push(firstCellAt(house, rest));
      return found;
    },
  };
  return { tables, sight, placesAt };
}

function hasSameHouses(one: Geometry, other: Geometry): boolean {
  return (
    one === other ||
    (one.houses.length === other.houses.length &&
      one.houses.every((cells, house) => cells.every((cell, place) => cell === other.houses[house][place])) &&
      one.variant.regions.every((region, cell) => region === other.variant.regions[cell]))
  );
}

let last: { geometry: Geometry; houses: Houses } | undefined;

/** The tables of a geometry. Those of the last call are kept, and serve again if the houses are the same. */
export function housesIn(geometry: Geometry): Houses {
  const houses = last !== undefined && hasSameHouses(last.geometry, geometry) ? last.houses : makeHouses(geometry);
  last = { geometry, houses };
  return houses;
}
