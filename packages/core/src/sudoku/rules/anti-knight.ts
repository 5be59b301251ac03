import type { AntiKnight } from '../rule.ts';
import type { RuleKind } from './kind.ts';

export const antiKnight: RuleKind<AntiKnight> = {
  word: 'anti-knight',
  fields: [],
  tool: { title: 'Anti-knight', gesture: 'switch' },
  name: () => 'anti-knight rule',
  says: () => 'Cells a knight’s move apart hold different digits.',
  conditions: (_, square) =>
    square.pairs([1, -2], [1, 2], [2, -1], [2, 1]).map((cells) => ({ type: 'distinct', cells })),
};
