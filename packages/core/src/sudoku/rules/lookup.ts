// The only file that reads the table of rules, so that the web app's build can leave the table out of its first script.
import type { Rule } from '../rule.ts';
import type { RuleKind } from './kind.ts';
import { KINDS } from './table.ts';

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
