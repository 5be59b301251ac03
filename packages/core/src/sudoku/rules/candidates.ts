import { digitSet, symbolOf } from '../digit.ts';
import { centreOf } from '../shape.ts';
import type { GivenCandidates } from '../rule.ts';
import type { RuleKind } from './kind.ts';

export const givenCandidates: RuleKind<GivenCandidates> = {
  word: 'candidates',
  fields: ['cell', 'digits'],
  tool: { title: 'Candidates', gesture: 'cell', typed: { field: 'digits' } },
  name: ({ digits }) => `limit to ${digits.map(symbolOf).join(' ')}`,
  says: () => 'A cell that starts with small digits holds one of them.',
  conditions: ({ cell, digits }) => [{ type: 'among', cells: [cell], digits: digitSet(digits) }],
  draw({ cell, digits }, square) {
    const [x, y] = centreOf(square, cell);
    const height = Math.min(0.2, 1.4 / digits.length);
    return [{ type: 'label', at: [x, y + 0.33], text: digits.map(symbolOf).join(''), height, ink: 'ink' }];
  },
  fault: (rule, { digits }) =>
    rule.digits.every((digit) => digits.includes(digit))
      ? undefined
      : `names a digit that is not from 1 to ${digits.length}`,
};
