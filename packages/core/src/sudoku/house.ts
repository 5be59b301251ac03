import { type Cell, CELLS, columnOf, regionOf, rowOf } from './cell.ts';

/** A row (0 to 8), a column (9 to 17) or a region (18 to 26). */
export type House = number;

/** A cell's row, column and region. */
export function housesOf(cell: Cell): [House, House, House] {
  return [rowOf(cell), 9 + columnOf(cell), 18 + regionOf(cell)];
}

function cellsByHouse(): Cell[][] {
  const houses = Array.from({ length: 27 }, (): Cell[] => []);
  for (const cell of CELLS) for (const house of housesOf(cell)) houses[house].push(cell);
  return houses;
}

/** The nine cells of each house. */
export const HOUSES: readonly (readonly Cell[])[] = cellsByHouse();

/** For each cell, the 20 others that share a house with it, in order. */
export const PEERS: readonly (readonly Cell[])[] = CELLS.map((cell) => {
  const [row, column, region] = housesOf(cell);
  const peers = new Set([...HOUSES[row], ...HOUSES[column], ...HOUSES[region]]);
  peers.delete(cell);
  return Array.from(Uint8Array.from(peers).toSorted());
});

/** A house as players say it: `row 4`, `column 7` or `region 6`. */
export function houseName(house: House): string {
  return `${['row', 'column', 'region'][Math.floor(house / 9)]} ${(house % 9) + 1}`;
}
