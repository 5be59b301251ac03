import type { Cell } from '../cell.ts';
import { weightedSum } from '../condition.ts';
import { arrowHead, centreOf, rimOf, towards } from '../shape.ts';
import type { Arrow } from '../rule.ts';
import type { RuleKind } from './kind.ts';

const RADIUS = 0.4;
const STROKE = { type: 'line', width: 0.05, ink: 'grey' } as const;

/** A number in a pill is read as it is seen, whatever the order in which its cells were listed. */
function inReadingOrder(cells: readonly Cell[]): Cell[] {
  return cells.toSorted((a, b) => a - b);
}

export const arrow: RuleKind<Arrow> = {
  word: 'arrow',
  fields: ['bulb', 'line'],
  tool: {
    title: 'Arrow',
    gesture: 'line',
    how: 'Drag from the circle to the tip, or tap each cell.',
    chosen: { choices: () => ({ 1: 'Circle', 2: 'Pill of 2', 3: 'Pill of 3' }) },
    isDirected: true,
    fieldsOf: ({ cells, choice }) => ({
      bulb: inReadingOrder(cells.slice(0, Number(choice))),
      line: cells.slice(Number(choice) - 1),
    }),
    traceOf: ({ bulb, line }) => ({
      cells: [...bulb.filter((cell) => cell !== line[0]), ...line],
      choice: String(bulb.length),
    }),
  },
  name: ({ bulb }, { cellName }) => `arrow from ${cellName(bulb[0])}`,
  says: () => 'The digits along an arrow add up to the number in its circle.',
  conditions: ({ bulb, line }) => [
    weightedSum(
      [
        ...line.slice(1).map((cell) => [cell, 1] as const),
        ...inReadingOrder(bulb)
          .reverse()
          .map((cell, place) => [cell, -(10 ** place)] as const),
      ],
      0,
    ),
  ],
  draw({ bulb, line }, square) {
    const [first, ...rest] = line.map((cell) => centreOf(square, cell));
    const points = [towards(first, rest[0], RADIUS), ...rest];
    const rim = rimOf(RADIUS, centreOf(square, Math.min(...bulb)), centreOf(square, Math.max(...bulb)));
    return [
      { ...STROKE, points },
      { ...STROKE, points: arrowHead(points[points.length - 2], points[points.length - 1], 0.2) },
      { ...STROKE, points: rim, isClosed: true },
    ];
  },
  fault({ bulb, line }, { size }) {
    if (!bulb.includes(line[0]) || line.length < 2 || line[0] === line[1])
      return 'must start in its circle, and leave it';
    if (bulb.length > 3) return 'has a circle of more than three cells';
    return bulb.length > 1 && size > 9 ? 'has a circle of several cells, which needs digits below 10' : undefined;
  },
};
