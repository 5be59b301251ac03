import { antiKing } from './anti-king.ts';
import { antiKnight } from './anti-knight.ts';
import { arrow } from './arrow.ts';
import { cage } from './cage.ts';
import { givenCandidates } from './candidates.ts';
import { diagonal } from './diagonal.ts';
import { blackDot, negativeRatio, nonConsecutive, whiteDot } from './dot.ts';
import { extraRegion } from './extra-region.ts';
import type { Rule } from '../rule.ts';
import type { RuleKind } from './kind.ts';
import { littleKiller } from './little-killer.ts';
import { palindrome } from './palindrome.ts';
import { even, odd } from './parity.ts';
import { renban } from './renban.ts';
import { sandwich } from './sandwich.ts';
import { thermometer } from './thermometer.ts';
import { whispers } from './whispers.ts';
import { windoku } from './windoku.ts';
import { negativeXv, xv } from './xv.ts';

/** Every type of rule, in the order that they are listed, said and painted. */
const KINDS: { [Type in Rule['type']]: RuleKind<Extract<Rule, { type: Type }>> } = {
  diagonal,
  windoku,
  'extra-region': extraRegion,
  'anti-knight': antiKnight,
  'anti-king': antiKing,
  'non-consecutive': nonConsecutive,
  odd,
  even,
  renban,
  palindrome,
  thermometer,
  whispers,
  arrow,
  cage,
  'white-dot': whiteDot,
  'black-dot': blackDot,
  'negative-ratio': negativeRatio,
  xv,
  'negative-xv': negativeXv,
  'little-killer': littleKiller,
  sandwich,
  candidates: givenCandidates,
};

export function isRuleType(word: string): word is Rule['type'] {
  return Object.hasOwn(KINDS, word);
}

export function kindOf(rule: Pick<Rule, 'type'>): RuleKind<Rule> {
  return KINDS[rule.type];
}

/** Some rules, type by type. Painted in this order, no wide mark hides a narrow one. */
export function inOrder(rules: readonly Rule[]): Rule[] {
  const types = Object.keys(KINDS);
  return rules.toSorted((one, other) => types.indexOf(one.type) - types.indexOf(other.type));
}
