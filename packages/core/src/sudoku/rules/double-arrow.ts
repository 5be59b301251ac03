import type { DoubleArrow } from '../rule.ts';
import { arrowHead, centreOf, type Shape, towards } from '../shape.ts';
import type { RuleKind } from './kind.ts';
import { CIRCLE_RADIUS, equalSums, lineBetweenCircles, lineFault } from './line.ts';

export const doubleArrow: RuleKind<DoubleArrow> = {
  word: 'double-arrow',
  fields: ['cells'],
  tool: { title: 'Double arrow', gesture: 'line' },
  name: ({ cells }, { cellName }) => `double arrow from ${cellName(cells[0])} to ${cellName(cells[cells.length - 1])}`,
  says: () => 'The digits on a line with arrowheads between two circles add up to the sum of both circles.',
  conditions: ({ cells }) => equalSums([[cells[0], cells[cells.length - 1]], cells.slice(1, -1)]),
  draw: ({ cells }, square) => [
    ...lineBetweenCircles(square, cells),
    ...[cells, cells.toReversed()].map((line): Shape => {
      const [end, next] = line.slice(0, 2).map((cell) => centreOf(square, cell));
      return {
        type: 'line',
        points: arrowHead(end, towards(end, next, CIRCLE_RADIUS + 0.26), 0.17),
        width: 0.05,
        ink: 'grey',
      };
    }),
  ],
  fault: (rule) => lineFault(rule, 3),
};
