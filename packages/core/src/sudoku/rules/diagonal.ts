import type { Cell } from '../cell.ts';
import type { Square } from '../square.ts';
import type { Diagonal } from '../rule.ts';
import type { RuleKind } from './kind.ts';

function cellsOf({ slope }: Diagonal, square: Square): Cell[] {
  return slope === 'falling' ? square.ray([-1, -1], [1, 1]) : square.ray([-1, square.size], [1, -1]);
}

export const diagonal: RuleKind<Diagonal> = {
  word: 'diagonal',
  fields: ['slope'],
  tool: {
    title: 'Diagonal',
    gesture: 'switch',
    chosen: { field: 'slope', choices: () => ({ falling: 'Falling diagonal', rising: 'Rising diagonal' }) },
  },
  name: ({ slope }) => `${slope} diagonal`,
  says: () => 'A marked diagonal holds each digit once.',
  conditions: (rule, square) => [
    { type: 'distinct', cells: cellsOf(rule, square), name: `the ${rule.slope} diagonal` },
  ],
  draw({ slope }, { size }) {
    const top = slope === 'falling' ? 0 : size;
    return [
      {
        type: 'line',
        points: [
          [top, 0],
          [size - top, size],
        ],
        width: 0.04,
        ink: 'blue',
      },
    ];
  },
};
