import { weightedSum } from '../condition.ts';
import { midpointOf } from '../shape.ts';
import type { NegativeXv, Xv } from '../rule.ts';
import type { RuleKind } from './kind.ts';
import { eachPair, pairFault, unmarkedPairs } from './pairs.ts';

const SUMS = { X: 10, V: 5 };

export const xv: RuleKind<Xv> = {
  word: 'xv',
  fields: ['cells', 'mark'],
  tool: { title: 'X or V', gesture: 'edge', chosen: { field: 'mark', choices: () => ({ X: 'X', V: 'V' }) } },
  name: ({ cells, mark }, { cellName }) => `${mark} between ${cells.map(cellName).join(' and ')}`,
  says: () => 'Digits at an X add up to 10, and at a V to 5.',
  conditions: ({ cells, mark }) => [
    weightedSum(
      cells.map((cell) => [cell, 1]),
      SUMS[mark],
    ),
  ],
  draw: ({ cells, mark }, square) => [
    { type: 'label', at: midpointOf(square, cells), text: mark, height: 0.32, ink: 'ink', isOver: true },
  ],
  fault: pairFault,
};

export const negativeXv: RuleKind<NegativeXv> = {
  word: 'negative-xv',
  fields: [],
  tool: { title: 'All Xs and Vs given', gesture: 'switch' },
  name: () => 'rule that all Xs and Vs are given',
  says: () => 'All Xs and Vs are given: other digits that share a side add up to neither 10 nor 5.',
  conditions(_, square, { rules, about }) {
    const marks = rules.filter((rule) => rule.type === 'xv');
    return eachPair(
      unmarkedPairs(square, marks, about),
      (one, other) => one + other !== SUMS.X && one + other !== SUMS.V,
    );
  },
};
