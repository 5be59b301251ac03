import { digitSet } from '../digit.ts';
import { centreOf, outlinesOf, rimOf } from '../shape.ts';
import type { Even, Odd } from '../rule.ts';
import type { RuleKind } from './kind.ts';

export const odd: RuleKind<Odd> = {
  word: 'odd',
  fields: ['cell'],
  tool: { title: 'Odd', gesture: 'cell' },
  name: () => 'odd cell',
  says: () => 'A grey circle holds an odd digit.',
  conditions: ({ cell }, { digits }) => [
    { type: 'among', cells: [cell], digits: digitSet(digits.filter((digit) => digit % 2 === 1)) },
  ],
  draw: ({ cell }, square) => [{ type: 'area', points: rimOf(0.38, centreOf(square, cell)), ink: 'grey' }],
};

export const even: RuleKind<Even> = {
  word: 'even',
  fields: ['cell'],
  tool: { title: 'Even', gesture: 'cell' },
  name: () => 'even cell',
  says: () => 'A grey square holds an even digit.',
  conditions: ({ cell }, { digits }) => [
    { type: 'among', cells: [cell], digits: digitSet(digits.filter((digit) => digit % 2 === 0)) },
  ],
  draw: ({ cell }, square) => [{ type: 'area', points: outlinesOf(square, [cell], 0.14)[0], ink: 'grey' }],
};
