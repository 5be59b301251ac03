import { type Automaton, automatonOf } from '../automaton.ts';
import { combinationsOf } from '../combinations.ts';
import { type Digit, type DigitSet, hasDigit } from '../digit.ts';
import type { XSum } from '../rule.ts';
import { rimOf } from '../shape.ts';
import type { RuleKind } from './kind.ts';
import { cellsFrom, framedClue, outsideFault, sideOf } from './outside.ts';
import { houseSum } from './tool.ts';

/** A state is what is left of the sum times this, plus the first digit. */
const BASE = 32;

/** The digits of a row differ, so each must be in some set that makes up the rest of the sum without the first digit. */
function automatonFor(sum: number, size: number): Automaton {
  const known = new Map<number, DigitSet>();
  function usable(first: Digit, count: number, left: number): DigitSet {
    const key = (left * BASE + first) * BASE + count;
    if (!known.has(key)) {
      const sets = combinationsOf(count, left, size).filter((set) => !hasDigit(set, first));
      known.set(
        key,
        sets.reduce((union, set) => union | set, 0),
      );
    }
    return known.get(key)!;
  }
  return automatonOf({
    name: `X-sum of ${sum}`,
    length: size,
    size,
    read(state, digit, at) {
      if (at === 0) return digit > sum || (digit === 1 && sum > 1) ? undefined : (sum - digit) * BASE + digit;
      const [left, first] = [Math.floor(state / BASE), state % BASE];
      if (at >= first) return state;
      return hasDigit(usable(first, first - at, left), digit) ? state - digit * BASE : undefined;
    },
  });
}

export const xSum: RuleKind<XSum> = {
  word: 'x-sum',
  fields: ['outside', 'sum'],
  tool: { title: 'X-sum', gesture: 'outside', typed: { field: 'sum', most: houseSum } },
  name: (rule, square) => `X-sum of ${rule.sum} ${sideOf(rule, square)}`,
  says: () =>
    'A number in a circle outside the grid is the sum of the first X digits from that side, where X is the first digit.',
  conditions: (rule, square) => [
    { type: 'automaton', cells: cellsFrom(rule, square), automaton: automatonFor(rule.sum, square.size) },
  ],
  draw: (rule) => framedClue(rule, String(rule.sum), (centre) => rimOf(0.33, centre)),
  fault(rule, square) {
    const canStart = (first: Digit): boolean =>
      combinationsOf(first, rule.sum, square.size).some((set) => hasDigit(set, first));
    return outsideFault(rule, square) ?? (square.digits.some(canStart) ? undefined : 'has an impossible sum');
  },
};
