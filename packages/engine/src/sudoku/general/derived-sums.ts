// The rule of 45. Some houses hold a known total, so taking away the cages inside them leaves a sum of the other cells.
import { type Cell, type Geometry, NO_REGION } from '@deduce/core/sudoku';

/** A longer sum seldom removes anything. */
const MAX_CELLS = 8;
/** How much of a cage must lie in an area to be taken away: all, which leaves innies, or most, which leaves outies too. */
const SHARES = [1, 0.51];

/** Cells, each times its weight, add up to the total. */
export interface Sum {
  cells: readonly Cell[];
  weights: readonly number[];
  total: number;
}

/** Houses that share no cell. */
type Area = readonly (readonly Cell[])[];

/** Each house, each run of rows and of columns, and each two regions that touch. */
function areasOf(geometry: Geometry): Area[] {
  const { size, houses, cells, variant } = geometry;
  const areas: Area[] = houses.map((house) => [house]);
  for (const lines of [houses.slice(0, size), houses.slice(size, 2 * size)]) {
    for (let first = 0; first < size; first++) {
      for (let end = first + 2; end <= size; end++) areas.push(lines.slice(first, end));
    }
  }
  const seen = new Set<number>();
  for (const pair of geometry.neighbours()) {
    const regions = pair.map((cell) => variant.regions[cell]);
    const key = (1 << regions[0]) | (1 << regions[1]);
    if (regions[0] === regions[1] || regions.includes(NO_REGION) || seen.has(key)) continue;
    seen.add(key);
    areas.push(regions.map((region) => cells.filter((cell) => variant.regions[cell] === region)));
  }
  return areas;
}

/** Sums that follow from the houses and from `cages`, which are sums with no weights. */
export function deriveSums(geometry: Geometry, cages: readonly Sum[]): Sum[] {
  const { size, cellCount } = geometry;
  const found = new Map<string, Sum>();
  const weights = new Int8Array(cellCount);
  for (const area of areasOf(geometry)) {
    for (const share of SHARES) {
      weights.fill(0);
      for (const house of area) for (const cell of house) weights[cell] = 1;
      let total = (area.length * size * (size + 1)) / 2;
      let taken = 0;
      for (const cage of cages) {
        let inside = 0;
        for (const cell of cage.cells) inside += weights[cell] > 0 ? 1 : 0;
        if (inside === 0 || inside < cage.cells.length * share) continue;
        for (const cell of cage.cells) weights[cell]--;
        total -= cage.total;
        taken++;
      }
      const cells = geometry.cells.filter((cell) => weights[cell] !== 0);
      if (taken === 0 || cells.length > MAX_CELLS || (cells.length === 0 && total === 0)) continue;
      const sign = cells.length > 0 && weights[cells[0]] < 0 ? -1 : 1;
      const sum = { cells, weights: cells.map((cell) => sign * weights[cell]), total: sign * total };
      found.set(`${cells.join()} ${sum.weights.join()} ${sum.total}`, sum);
    }
  }
  return [...found.values()];
}
