import type { Cell } from '../cell.ts';
import type { RegionSum } from '../rule.ts';
import { NO_REGION } from '../variant.ts';
import type { RuleKind } from './kind.ts';
import { equalSums, letteredLine, lineFault } from './line.ts';

/** The cells of each visit that a line makes to a region. A loop's last visit goes on into its first. */
function visitsOf(cells: readonly Cell[], regions: readonly number[]): Cell[][] {
  const visits: Cell[][] = [];
  cells.forEach((cell, at) => {
    if (at === 0 || regions[cell] !== regions[cells[at - 1]]) visits.push([]);
    visits[visits.length - 1].push(cell);
  });
  if (visits.length > 1 && cells[0] === cells[cells.length - 1]) visits[0].push(...visits.pop()!.slice(0, -1));
  return visits;
}

export const regionSum: RuleKind<RegionSum> = {
  word: 'region-sum',
  fields: ['cells'],
  tool: { title: 'Region sum line', gesture: 'line' },
  name: ({ cells }, { cellName }) => `region sum line from ${cellName(cells[0])}`,
  says: (_rule, _square, lookOf) =>
    `The regions’ borders cut each ${lookOf('blue')} line marked R into parts that have the same sum.`,
  conditions: ({ cells }, _, { regions }) => equalSums(visitsOf(cells, regions)),
  draw: ({ cells }, square) => letteredLine(square, cells, 'blue', 'R'),
  fault: (rule, _, { regions }) =>
    rule.cells.some((cell) => regions[cell] === NO_REGION) ? 'has a cell that is in no region' : lineFault(rule),
};
