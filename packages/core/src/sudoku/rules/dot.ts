// Kropki's dots, and the rules which say that there are no more than those drawn.
import type { Cell } from '../cell.ts';
import type { Digit } from '../digit.ts';
import { type Ink, midpointOf, rimOf, type Shape } from '../shape.ts';
import type { Square } from '../square.ts';
import type { BlackDot, NegativeRatio, NonConsecutive, Rule, WhiteDot } from '../rule.ts';
import type { RuleKind } from './kind.ts';
import { eachPair, pairFault, unmarkedPairs } from './pairs.ts';

function hasRatio(one: Digit, other: Digit, factor: number): boolean {
  return one === other * factor || other === one * factor;
}

function dotsOf(rules: readonly Rule[]): (WhiteDot | BlackDot)[] {
  return rules.filter((rule) => rule.type === 'white-dot' || rule.type === 'black-dot');
}

/** A dot shows its number unless that is the usual one. */
function drawDot(square: Square, cells: readonly Cell[], ink: Ink, number?: number): Shape[] {
  const at = midpointOf(square, cells);
  const points = rimOf(number === undefined ? 0.11 : 0.19, at);
  const dot: Shape[] = [
    { type: 'area', points, ink, isOver: true },
    { type: 'line', points, width: 0.025, ink: 'ink', isClosed: true, isOver: true },
  ];
  if (number === undefined) return dot;
  return [...dot, { type: 'label', at, text: String(number), height: 0.2, ink: 'ink', isOver: true }];
}

export const whiteDot: RuleKind<WhiteDot> = {
  word: 'white-dot',
  fields: ['cells', 'gap'],
  tool: { title: 'White dot', gesture: 'edge', typed: { field: 'gap', usual: () => 1 } },
  name: ({ cells, gap }, { cellName }) =>
    `white dot${gap === 1 ? '' : ` of ${gap}`} between ${cells.map(cellName).join(' and ')}`,
  says: ({ gap }) => `Digits at a white dot differ by ${gap === 1 ? 1 : 'the number in it'}.`,
  conditions: ({ cells, gap }) => eachPair([cells], (one, other) => Math.abs(one - other) === gap),
  draw: ({ cells, gap }, square) => drawDot(square, cells, 'paper', gap === 1 ? undefined : gap),
  fault: pairFault,
};

export const blackDot: RuleKind<BlackDot> = {
  word: 'black-dot',
  fields: ['cells', 'factor'],
  tool: { title: 'Black dot', gesture: 'edge', typed: { field: 'factor', usual: () => 2 } },
  name: ({ cells, factor }, { cellName }) =>
    `black dot${factor === 2 ? '' : ` of ${factor}`} between ${cells.map(cellName).join(' and ')}`,
  says: ({ factor }) => `At a black dot, one digit is ${factor === 2 ? 'twice' : 'the number in it times'} the other.`,
  conditions: ({ cells, factor }) => eachPair([cells], (one, other) => hasRatio(one, other, factor)),
  draw: ({ cells, factor }, square) => drawDot(square, cells, 'ink', factor === 2 ? undefined : factor),
  fault: pairFault,
};

export const nonConsecutive: RuleKind<NonConsecutive> = {
  word: 'non-consecutive',
  fields: [],
  tool: { title: 'Non-consecutive', gesture: 'switch' },
  name: () => 'non-consecutive rule',
  says: () => 'Digits that share a side never differ by 1, unless a dot lies between them.',
  conditions: (_, square, { rules, about }) =>
    eachPair(unmarkedPairs(square, dotsOf(rules), about), (one, other) => Math.abs(one - other) !== 1),
};

export const negativeRatio: RuleKind<NegativeRatio> = {
  word: 'negative-ratio',
  fields: [],
  tool: { title: 'All black dots given', gesture: 'switch' },
  name: () => 'rule that all black dots are given',
  says: () =>
    'All black dots are given: digits that share a side with no dot never have a black dot’s ratio, which is 1 to 2 unless it shows a number.',
  conditions(_, square, { rules, about }) {
    const drawn = dotsOf(rules).flatMap((dot) => (dot.type === 'black-dot' ? [dot.factor] : []));
    // Fog may hide dots of another ratio.
    const factors = drawn.length > 0 || about?.hidden ? drawn : [2];
    return eachPair(
      unmarkedPairs(square, dotsOf(rules), about),
      (one, other) => !factors.some((factor) => hasRatio(one, other, factor)),
    );
  },
};
