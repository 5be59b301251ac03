import type { AntiKing } from '../rule.ts';
import type { RuleKind } from './kind.ts';

export const antiKing: RuleKind<AntiKing> = {
  word: 'anti-king',
  fields: [],
  tool: { title: 'Anti-king', gesture: 'switch' },
  name: () => 'anti-king rule',
  says: () => 'Cells that touch at a corner hold different digits.',
  conditions: (_, square) => square.pairs([1, -1], [1, 1]).map((cells) => ({ type: 'distinct', cells })),
};
