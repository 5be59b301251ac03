import { digitSet } from '../digit.ts';
import { lineThrough } from '../shape.ts';
import type { Renban } from '../rule.ts';
import type { RuleKind } from './kind.ts';

export const renban: RuleKind<Renban> = {
  word: 'renban',
  fields: ['cells'],
  tool: { title: 'Renban', gesture: 'line' },
  name: ({ cells }, { cellName }) => `renban line from ${cellName(cells[0])}`,
  says: (_rule, _square, lookOf) =>
    `A wide ${lookOf('purple')} line holds consecutive digits, in any order and with no repeat.`,
  conditions(rule, { digits, cellName }) {
    const cells = [...new Set(rule.cells)];
    const sets = digits.slice(cells.length - 1).map((_, first) => digitSet(digits.slice(first, first + cells.length)));
    return [
      { type: 'distinct', cells, name: `the renban line from ${cellName(cells[0])}` },
      { type: 'combination', cells, sets },
    ];
  },
  draw: ({ cells }, square) => [lineThrough(square, cells, 0.34, 'purple')],
};
