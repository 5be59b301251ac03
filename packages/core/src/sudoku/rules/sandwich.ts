import { centreOfPlace } from '../shape.ts';
import type { Sandwich } from '../rule.ts';
import type { RuleKind } from './kind.ts';
import { cellsFrom, outsideFault } from './outside.ts';
import { houseSum } from './tool.ts';

export const sandwich: RuleKind<Sandwich> = {
  word: 'sandwich',
  fields: ['outside', 'sum'],
  tool: { title: 'Sandwich', gesture: 'outside', typed: { field: 'sum', most: houseSum } },
  name: ({ outside: [row], sum }, square) => `${square.has(row, 0) ? 'row' : 'column'} sandwich of ${sum}`,
  says: (_, { size }) =>
    `A plain number outside a row or column is the sum of the digits between its 1 and its ${size}.`,
  conditions: (rule, square) => [{ type: 'sandwich', cells: cellsFrom(rule, square), total: rule.sum }],
  draw: ({ outside, sum }) => [
    { type: 'label', at: centreOfPlace(outside), text: String(sum), height: 0.46, ink: 'ink' },
  ],
  fault: outsideFault,
};
