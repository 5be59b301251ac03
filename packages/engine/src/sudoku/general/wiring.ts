import { combinationsOf, type Condition, type Digit, digitSet, type Geometry } from '@deduce/core/sudoku';
import { CombinationPruner } from './combination.ts';
import { deriveSums, type Sum } from './derived-sums.ts';
import { HousePruner } from './house.ts';
import type { Pruner, Tie, Wiring } from './network.ts';
import { PeerTable } from './peer-table.ts';
import { SandwichPruner } from './sandwich.ts';
import { SumPruner } from './sum.ts';

type Allows = (first: Digit, second: Digit) => boolean;

/** Also makes peers of the pairs that cannot be equal, which tightens the sums. */
function tiesOf({ cells, digits, conditions }: Geometry, peers: PeerTable): Tie[][] {
  const ties = cells.map((): Tie[] => []);
  const known = new Map<Allows, number[][]>();
  for (const condition of conditions) {
    if (condition.type !== 'pair') continue;
    const { allows, cells: pair } = condition;
    let tables = known.get(allows);
    if (tables === undefined) {
      tables = [
        digits.map((first) => digitSet(digits.filter((second) => allows(first, second)))),
        digits.map((second) => digitSet(digits.filter((first) => allows(first, second)))),
      ];
      if (tables[0].every((set, at) => set === tables![1][at])) tables[1] = tables[0];
      known.set(allows, tables);
    }
    if (!digits.some((digit) => allows(digit, digit))) peers.join(pair);
    for (const [end, partners] of tables.entries()) {
      const tie = ties[pair[end]].find((each) => each.partners === partners);
      if (tie === undefined) ties[pair[end]].push({ partners, cells: [pair[1 - end]] });
      else tie.cells.push(pair[1 - end]);
    }
  }
  return ties;
}

function sumPruner({ cells, weights, total }: Sum, size: number, peers: PeerTable): Pruner {
  const isCage = weights.every((weight) => weight === 1) && peers.cliquesOf(cells).length === 1;
  return isCage
    ? new CombinationPruner(cells, combinationsOf(cells.length, total, size), peers)
    : new SumPruner(cells, weights, total, peers);
}

/** The sums with no weights. */
function cagesOf(conditions: readonly Condition[]): Sum[] {
  return conditions.flatMap((condition): Sum[] => {
    if (condition.type === 'sum') return condition.weights.every((weight) => weight === 1) ? [condition] : [];
    if (condition.type !== 'combination' || condition.total === undefined) return [];
    return [{ cells: condition.cells, weights: condition.cells.map(() => 1), total: condition.total }];
  });
}

/** Turns a geometry's conditions into what the network runs. */
export function wire(geometry: Geometry): Wiring {
  const { size, conditions, houses } = geometry;
  const peers = new PeerTable(geometry.cellCount);
  for (const { type, cells } of conditions) if (type === 'distinct') peers.join(cells);
  const ties = tiesOf(geometry, peers);
  const pruners: Pruner[] = houses.map((cells) => new HousePruner(cells));
  for (const condition of conditions) {
    if (condition.type === 'combination') pruners.push(new CombinationPruner(condition.cells, condition.sets, peers));
    if (condition.type === 'sum') pruners.push(sumPruner(condition, size, peers));
    if (condition.type === 'sandwich') pruners.push(new SandwichPruner(condition.cells, condition.total));
  }
  const cages = cagesOf(conditions);
  if (cages.length > 0) for (const sum of deriveSums(geometry, cages)) pruners.push(sumPruner(sum, size, peers));
  return { peers: peers.lists, ties, pruners };
}
