import type { Digit } from '../digit.ts';
import type { Nabner } from '../rule.ts';
import type { RuleKind } from './kind.ts';
import { letteredLine, lineFault, pairsAlong } from './line.ts';

function areApart(one: Digit, other: Digit): boolean {
  return Math.abs(one - other) > 1;
}

export const nabner: RuleKind<Nabner> = {
  word: 'nabner',
  fields: ['cells'],
  tool: { title: 'Nabner line', gesture: 'line' },
  name: ({ cells }, { cellName }) => `nabner line from ${cellName(cells[0])}`,
  says: (_rule, _square, lookOf) =>
    `On each ${lookOf('yellow')} line marked N, no two digits are equal or consecutive, however far apart they are.`,
  conditions: ({ cells }) => pairsAlong([...new Set(cells)], () => areApart),
  draw: ({ cells }, square) => letteredLine(square, cells, 'yellow', 'N'),
  fault(rule, { size }) {
    const most = Math.ceil(size / 2);
    return new Set(rule.cells).size > most ? `has more than ${most} cells, so no digits fit it` : lineFault(rule);
  },
};
