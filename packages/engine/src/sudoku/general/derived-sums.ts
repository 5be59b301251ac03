// The rule of 45. Some houses hold a known total, so taking away the cages inside them leaves a sum of the other cells.
import type { Cell, Geometry, House } from '@deduce/core/sudoku';

/** A longer sum seldom removes anything. */
const MAX_CELLS = 8;
/** How much of a cage must lie in an area to be taken away: all, which leaves innies, or part, which leaves outies too. */
const SHARES = [1, 0.51];

/** Cells, each times its weight, add up to the total. */
export interface Sum {
  cells: readonly Cell[];
  weights: readonly number[];
  total: number;
}

/** Houses that share no cell: each house, each run of rows and of columns, and each two regions that touch. */
function areasOf({ size, houses, variant: { regions } }: Geometry): House[][] {
  const areas = houses.map((_, house) => [house]);
  for (let first = 0; first < 2 * size; first++) {
    for (let run = [first]; (first + run.length) % size !== 0;) areas.push((run = [...run, first + run.length]));
  }
  const used = [...new Set(regions)].filter((region) => region >= 0).sort((a, b) => a - b);
  const touching = new Set<number>();
  regions.forEach((region, cell) => {
    if (cell % size > 0) touching.add((1 << region) | (1 << regions[cell - 1]));
    if (cell >= size) touching.add((1 << region) | (1 << regions[cell - size]));
  });
  for (let one = 0; one < used.length; one++) {
    for (let other = 0; other < one; other++) {
      if (touching.has((1 << used[one]) | (1 << used[other]))) areas.push([2 * size + one, 2 * size + other]);
    }
  }
  return areas;
}

/** For each house, how many cells of each cage it has. */
function overlapsOf({ houses, cellCount }: Geometry, cages: readonly Sum[]): Uint8Array {
  const overlaps = new Uint8Array(houses.length * cages.length);
  const cagesOn = Array.from({ length: cellCount }, (): number[] => []);
  cages.forEach(({ cells }, cage) => cells.forEach((cell) => cagesOn[cell].push(cage)));
  houses.forEach((cells, house) => {
    for (const cell of cells) for (const cage of cagesOn[cell]) overlaps[house * cages.length + cage]++;
  });
  return overlaps;
}

/** Sums that follow from the houses and from `cages`, which are sums with no weights. */
export function deriveSums(geometry: Geometry, cages: readonly Sum[]): Sum[] {
  const { size, cellCount, houses } = geometry;
  const overlaps = overlapsOf(geometry, cages);
  const inside = new Uint8Array(cages.length);
  const weights = new Int8Array(cellCount);
  /** By a hash. Should two sums share one, a search only goes without the first. */
  const found = new Map<number, Sum>();

  function derive(area: readonly House[], share: number): void {
    let total = (area.length * size * (size + 1)) / 2;
    for (const house of area) for (const cell of houses[house]) weights[cell] = 1;
    for (let cage = 0; cage < cages.length; cage++) {
      if (inside[cage] < cages[cage].cells.length * share) continue;
      for (const cell of cages[cage].cells) weights[cell]--;
      total -= cages[cage].total;
    }
    const sum = { cells: [] as Cell[], weights: [] as number[], total };
    let sign = 0;
    let hash = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      if (weights[cell] === 0) continue;
      sign ||= Math.sign(weights[cell]);
      sum.cells.push(cell);
      sum.weights.push(sign * weights[cell]);
      hash = (Math.imul(hash, 0x2f0b4c47) + 8 * cell + sign * weights[cell]) & 0x3fffffff;
      weights[cell] = 0;
    }
    if (sign < 0) sum.total = 0 - total;
    if (sum.cells.length <= MAX_CELLS && (sign !== 0 || total !== 0)) found.set(hash ^ sum.total, sum);
  }

  for (const area of areasOf(geometry)) {
    inside.fill(0);
    for (const house of area) {
      for (let cage = 0; cage < cages.length; cage++) inside[cage] += overlaps[house * cages.length + cage];
    }
    let takenBefore = 0;
    for (const share of SHARES) {
      // How many cells would be left is known beforehand, unless cages overlap.
      let left = area.length * size;
      let taken = 0;
      for (let cage = 0; cage < cages.length; cage++) {
        const { length } = cages[cage].cells;
        if (inside[cage] < length * share) continue;
        left += length - 2 * inside[cage];
        taken++;
      }
      if (taken > takenBefore && left <= MAX_CELLS) derive(area, share);
      takenBefore = taken;
    }
  }
  return [...found.values()];
}
