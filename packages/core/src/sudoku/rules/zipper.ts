import type { Zipper } from '../rule.ts';
import { midpointOf, rimOf } from '../shape.ts';
import type { RuleKind } from './kind.ts';
import { equalSums, letteredLine, lineFault } from './line.ts';

export const zipper: RuleKind<Zipper> = {
  word: 'zipper',
  fields: ['cells'],
  tool: { title: 'Zipper', gesture: 'line' },
  name: ({ cells }, { cellName }) => `zipper line from ${cellName(cells[0])}`,
  says: (_rule, _square, lookOf) =>
    `On each ${lookOf('pink')} line marked Z, every two digits equally far from the middle have the same sum. A cell in the middle holds that sum.`,
  conditions: ({ cells }) =>
    equalSums(
      cells
        .slice(0, (cells.length + 1) >> 1)
        .map((cell, at) => (2 * at + 1 === cells.length ? [cell] : [cell, cells[cells.length - 1 - at]])),
    ),
  draw({ cells }, square) {
    const middle = midpointOf(square, [cells[(cells.length - 1) >> 1], cells[cells.length >> 1]]);
    return [...letteredLine(square, cells, 'pink', 'Z'), { type: 'area', points: rimOf(0.22, middle), ink: 'pink' }];
  },
  fault: (rule) => lineFault(rule),
};
