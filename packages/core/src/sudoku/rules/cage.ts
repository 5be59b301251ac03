import type { Cell } from '../cell.ts';
import { combinationsOf } from '../combinations.ts';
import type { Condition } from '../condition.ts';
import { centreOf, outlinesOf, type Shape } from '../shape.ts';
import type { Cage } from '../rule.ts';
import type { Square } from '../square.ts';
import type { RuleKind } from './kind.ts';
import { houseSum } from './tool.ts';

const INSET = 0.08;

/** A dashed outline, with any text in its first corner. */
export function drawCage(square: Square, cells: readonly Cell[], text?: string): Shape[] {
  const outlines = outlinesOf(square, cells, INSET).map((points): Shape => ({
    type: 'line',
    points,
    width: 0.02,
    ink: 'ink',
    isClosed: true,
    isDashed: true,
  }));
  if (!text || cells.length === 0) return outlines;
  const [x, y] = centreOf(square, Math.min(...cells));
  return [
    ...outlines,
    { type: 'label', at: [x - 0.44 + 0.075 * text.length, y - 0.34], text, height: 0.24, ink: 'ink' },
  ];
}

export const cage: RuleKind<Cage> = {
  word: 'killer',
  fields: ['cells', 'sum?'],
  tool: { title: 'Cage', gesture: 'cells', typed: { field: 'sum', most: houseSum }, isExclusive: true },
  name: ({ sum }) => (sum === undefined ? 'cage' : `cage of ${sum}`),
  says: ({ sum }) =>
    sum === undefined
      ? 'No digit repeats in a cage, even one with no sum.'
      : 'No digit repeats in a cage, and its digits add up to the number in its corner.',
  conditions({ cells, sum }, { size, cellName }) {
    const distinct: Condition = { type: 'distinct', cells, name: `the cage at ${cellName(Math.min(...cells))}` };
    if (sum === undefined) return [distinct];
    return [distinct, { type: 'combination', cells, sets: combinationsOf(cells.length, sum, size), total: sum }];
  },
  draw: ({ cells, sum }, square) => drawCage(square, cells, sum?.toString()),
  fault({ cells: { length }, sum }, { size }) {
    if (sum === undefined || length > size || combinationsOf(length, sum, size).length > 0) return undefined;
    const least = (length * (length + 1)) / 2;
    return `has an impossible sum: its digits can add up to ${least} at least, and ${least + length * (size - length)} at most`;
  },
};
