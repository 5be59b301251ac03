import {
  type Cell,
  combinationsOf,
  type Condition,
  type Digit,
  digitBit,
  type DigitSet,
  type Geometry,
} from '@deduce/core/sudoku';
import { CombinationPruner } from './combination.ts';
import { deriveHouses } from './derived-houses.ts';
import { deriveSums, type Sum } from './derived-sums.ts';
import type { Pruner, Tie, Wiring } from './network.ts';
import { PeerTable } from './peer-table.ts';
import { HousePruner } from './required.ts';
import { SandwichPruner } from './sandwich.ts';
import { SumPruner } from './sum.ts';

type Allows = (first: Digit, second: Digit) => boolean;

/** For each digit of a pair's first cell, those that the second may hold; and the same from the second. */
function partnersOf(allows: Allows, digits: readonly Digit[]): DigitSet[][] {
  const [forth, back] = [digits.map(() => 0), digits.map(() => 0)];
  for (const first of digits) {
    for (const second of digits) {
      if (!allows(first, second)) continue;
      forth[first - 1] |= digitBit(second);
      back[second - 1] |= digitBit(first);
    }
  }
  return [forth, forth.every((set, at) => set === back[at]) ? forth : back];
}

function tiesOf({ cells, digits, conditions }: Geometry): Tie[][] {
  const ties = cells.map((): Tie[] => []);
  const known = new Map<Allows, DigitSet[][]>();
  for (const condition of conditions) {
    if (condition.type !== 'pair') continue;
    const { allows, cells: pair } = condition;
    const tables = known.get(allows) ?? partnersOf(allows, digits);
    known.set(allows, tables);
    tables.forEach((partners, end) => {
      const tie = ties[pair[end]].find((each) => each.partners === partners);
      if (tie === undefined) ties[pair[end]].push({ partners, cells: [pair[1 - end]] });
      else tie.cells.push(pair[1 - end]);
    });
  }
  return ties;
}

/** The cells of a pair that cannot be equal count too, which tightens the sums. */
function peersOf({ cellCount, conditions, digits }: Geometry, houses: readonly (readonly Cell[])[]): PeerTable {
  const groups = [...houses];
  for (const each of conditions) {
    if (each.type === 'distinct' || (each.type === 'pair' && !digits.some((digit) => each.allows(digit, digit)))) {
      groups.push(each.cells);
    }
  }
  return new PeerTable(cellCount, groups);
}

/** A sum of cells that all see each other is a cage, and is pruned by its combinations. */
function sumPruner({ cells, weights, total }: Sum, size: number, peers: PeerTable): Pruner {
  const cliques: Cell[][] = [];
  const cliqueWeights: number[] = [];
  weights.forEach((weight, first) => {
    if (weights.indexOf(weight) < first) return;
    cliques.push(...peers.cliquesOf(cells.filter((_, at) => weights[at] === weight)));
    while (cliqueWeights.length < cliques.length) cliqueWeights.push(weight);
  });
  return cliques.length === 1 && weights[0] === 1
    ? new CombinationPruner(cells, combinationsOf(cells.length, total, size))
    : new SumPruner(cliques, cliqueWeights, total);
}

/** The sums with no weights. */
function cagesOf(conditions: readonly Condition[]): Sum[] {
  const cages: Sum[] = [];
  for (const each of conditions) {
    if (each.type === 'sum' && each.weights.every((weight) => weight === 1)) cages.push(each);
    if (each.type === 'combination' && each.total !== undefined) {
      cages.push({ cells: each.cells, weights: each.cells.map(() => 1), total: each.total });
    }
  }
  return cages;
}

/** Turns a geometry's conditions into what the network runs. `isForSingles` leaves out what houses add to singles. */
export function wire(geometry: Geometry, isForSingles: boolean = false): Wiring {
  const { size, conditions, houses } = geometry;
  const hidden = isForSingles ? [] : deriveHouses(geometry);
  const peers = peersOf(geometry, hidden);
  const pruners: Pruner[] = [...houses, ...hidden].map((cells) => new HousePruner(cells, isForSingles));
  const houseCount = pruners.length;
  for (const condition of conditions) {
    if (condition.type === 'combination') pruners.push(new CombinationPruner(condition.cells, condition.sets));
    if (condition.type === 'sum') pruners.push(sumPruner(condition, size, peers));
    if (condition.type === 'sandwich') pruners.push(new SandwichPruner(condition.cells, condition.total));
  }
  const firstDerived = pruners.length;
  const cages = isForSingles ? [] : cagesOf(conditions);
  const sums = cages.length > 0 ? deriveSums(geometry, cages).sort((a, b) => a.cells.length - b.cells.length) : [];
  const derived = sums.map((sum) => sumPruner(sum, size, peers));
  pruners.push(...derived.filter((pruner) => pruner instanceof CombinationPruner));
  const notedCount = Math.max(houseCount, 1 + pruners.findLastIndex((pruner) => pruner instanceof CombinationPruner));
  pruners.push(...derived.filter((pruner) => pruner instanceof SumPruner));
  return { size, peers, ties: tiesOf(geometry), pruners, houseCount, firstDerived, notedCount };
}
