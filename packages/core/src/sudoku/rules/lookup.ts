// The only file that reads the table of rules, so that the web app's build can leave the table out of its first script.
import { suggestion } from '../../suggestion.ts';
import type { Rule } from '../rule.ts';
import type { RuleKind } from './kind.ts';
import { KINDS } from './table.ts';

export function isRuleType(word: string): word is Rule['type'] {
  return Object.hasOwn(KINDS, word);
}

/** What setters call some rules that we spell otherwise. */
const OTHER_NAMES = new Map([
  ['killer', 'cage'],
  ['kropki', 'white-dot'],
  ['ratio', 'black-dot'],
]);

/** The `suggestion` for a word that is no type of rule: `thermo`, `killer`, `knight` or `german-whispers`. `others` may be meant too. */
export function ruleSuggestion(word: string, others: readonly string[] = []): string {
  const [types, typed] = [Object.keys(KINDS), word.slice(0, 40).toLowerCase()];
  const parts = typed.split(/[^a-z]/);
  const akin = types.find((type) => parts.includes(type.replace(/^anti-/, ''))) ?? '';
  return suggestion(OTHER_NAMES.get(typed) ?? typed, [...types, ...others]) || suggestion(akin, [akin].filter(Boolean));
}

export function kindOf(rule: Pick<Rule, 'type'>): RuleKind<Rule> {
  return KINDS[rule.type];
}

/** Some rules, type by type. Painted in this order, no wide mark hides a narrow one. */
export function inOrder(rules: readonly Rule[]): Rule[] {
  const types = Object.keys(KINDS);
  return rules.toSorted((one, other) => types.indexOf(one.type) - types.indexOf(other.type));
}
