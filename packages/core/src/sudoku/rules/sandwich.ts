import type { Cell } from '../cell.ts';
import { centreOfPlace } from '../shape.ts';
import type { Square } from '../square.ts';
import type { Sandwich } from '../rule.ts';
import type { RuleKind } from './kind.ts';

function cellsOf({ outside }: Sandwich, square: Square): Cell[] {
  const [down, right] = outside.map((at) => Number(at < 0) - Number(at >= square.size));
  return Math.abs(down) + Math.abs(right) === 1 ? square.ray(outside, [down, right]) : [];
}

export const sandwich: RuleKind<Sandwich> = {
  word: 'sandwich',
  fields: ['outside', 'sum'],
  name: ({ outside: [row], sum }, square) => `${square.has(row, 0) ? 'row' : 'column'} sandwich of ${sum}`,
  says: (_, { size }) => `A number outside a row or column is the sum of the digits between its 1 and its ${size}.`,
  conditions: (rule, square) => [{ type: 'sandwich', cells: cellsOf(rule, square), total: rule.sum }],
  draw: ({ outside, sum }) => [
    { type: 'label', at: centreOfPlace(outside), text: String(sum), height: 0.46, ink: 'ink' },
  ],
  fault: (rule, square) => (cellsOf(rule, square).length > 0 ? undefined : 'must stand at an end of a row or column'),
};
