// Areas: houses that share no cell, and so hold a known number of each digit. And where cages cross their borders.
import type { Cell, House } from '@deduce/core/sudoku';
import type { Tables } from '../../board/tables.ts';

/** The most regions that make one area. */
const MOST_REGIONS = 3;

export interface Area {
  houses: House[];
  cells: Cell[];
}

/** Each run of some lines, of up to `longest`. */
export function runsOf(lines: readonly House[], longest: number): House[][] {
  return lines.flatMap((_, first) =>
    lines.slice(first, first + longest).map((__, more) => lines.slice(first, first + more + 1)),
  );
}

/** Each few regions that hang together. */
function clustersOf({ geometry, regions, housesOf }: Tables): House[][] {
  const touching = geometry.houses.map(() => new Set<House>());
  for (const pair of geometry.neighbours()) {
    const [one, other] = pair.map((cell) => housesOf(cell).find((house) => regions.includes(house)));
    if (one === undefined || other === undefined) continue;
    touching[one].add(other);
    touching[other].add(one);
  }
  // A map's iteration takes in what is added on the way.
  const clusters = new Map(regions.map((region) => [String(region), [region]]));
  for (const cluster of clusters.values()) {
    for (const next of cluster.length < MOST_REGIONS ? cluster.flatMap((region) => [...touching[region]]) : []) {
      const larger = [...cluster, next].sort((a, b) => a - b);
      if (!cluster.includes(next)) clusters.set(String(larger), larger);
    }
  }
  return [...clusters.values()];
}

/** By the tables' list of houses, which is one object for as long as the houses are the same. */
const known = new WeakMap<Tables['houses'], Area[]>();

/** Each house, each run of up to half the rows or columns, and each few regions that hang together; the smallest first. */
export function areasOf(tables: Tables): Area[] {
  let areas = known.get(tables.houses);
  if (areas === undefined) {
    const { geometry, houses, rows, columns } = tables;
    const groups = [...runsOf(rows, rows.length >> 1), ...runsOf(columns, rows.length >> 1), ...clustersOf(tables)];
    areas = [...houses.map((house) => [house]), ...groups.filter(({ length }) => length > 1)]
      .sort((a, b) => a.length - b.length)
      .map((group) => ({
        houses: group,
        cells: group.flatMap((house) => geometry.houses[house]).sort((a, b) => a - b),
      }));
    known.set(houses, areas);
  }
  return areas;
}

export interface Border {
  area: Area;
  /** The indexes of the cages that lie wholly in the area, and of those that cross its border. */
  within: number[];
  crossing: number[];
  /** For each crossing cage, its cells in the area: bit `i` is the cage's cell `i`. */
  insides: number[];
  uncaged: Cell[];
}

const NO_CAGE = -1;

function makeBorders(tables: Tables): Border[] {
  const { cages } = tables;
  const cageAt = new Int16Array(tables.geometry.cells.length).fill(NO_CAGE);
  const bitAt = new Uint16Array(tables.geometry.cells.length);
  cages.forEach(({ cells }, index) => {
    if (cells.some((cell) => cageAt[cell] !== NO_CAGE)) return;
    cells.forEach((cell, at) => {
      cageAt[cell] = index;
      bitAt[cell] = 1 << at;
    });
  });
  const inside = new Uint16Array(cages.length);
  return areasOf(tables).map((area) => {
    const border: Border = { area, within: [], crossing: [], insides: [], uncaged: [] };
    for (const cell of area.cells) {
      if (cageAt[cell] === NO_CAGE) border.uncaged.push(cell);
      else inside[cageAt[cell]] |= bitAt[cell];
    }
    for (let index = 0; index < cages.length; index++) {
      if (inside[index] === (1 << cages[index].cells.length) - 1) border.within.push(index);
      else if (inside[index] !== 0) {
        border.crossing.push(index);
        border.insides.push(inside[index]);
      }
      inside[index] = 0;
    }
    return border;
  });
}

/** Only the last are kept. A generator tries thousands of cages, and a `WeakMap` would make their garbage slow to collect. */
let last: { tables: Tables; borders: Border[] } | undefined;

/** The border of each area. A cage that overlaps an earlier one is left out. */
export function bordersOf(tables: Tables): Border[] {
  if (last?.tables !== tables) last = { tables, borders: tables.cages.length === 0 ? [] : makeBorders(tables) };
  return last.borders;
}
