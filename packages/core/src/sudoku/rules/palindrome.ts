import { lineThrough } from '../shape.ts';
import type { Palindrome } from '../rule.ts';
import type { RuleKind } from './kind.ts';
import { equalPairs } from './pairs.ts';

export const palindrome: RuleKind<Palindrome> = {
  word: 'palindrome',
  fields: ['cells'],
  tool: { title: 'Palindrome', gesture: 'line' },
  name: ({ cells }, { cellName }) => `palindrome from ${cellName(cells[0])}`,
  says: (_rule, _square, lookOf) => `A plain ${lookOf('grey')} line reads the same from either end.`,
  conditions: ({ cells }) =>
    equalPairs(cells.slice(0, cells.length >> 1).map((cell, at) => [cell, cells[cells.length - 1 - at]])),
  draw: ({ cells }, square) => [lineThrough(square, cells, 0.2, 'grey')],
};
