import { innerChains } from './chains.ts';
import { PATTERNS } from './patterns.ts';
import { Search } from './search.ts';
import type { Reach, Rule } from './supposer.ts';

/** A rung of the scale: a reach, and the rating to which a proof's length is added. */
export interface Tier extends Reach {
  readonly id: 'nishio' | 'static' | 'dynamic' | 'plus' | 'nested';
  readonly rating: number;
}

/** The forcing chains of another reach, as a rule. */
function inner(reach: Reach): Rule {
  let search: Search | undefined;
  return ({ choices, limit }) => {
    search ??= new Search();
    return search.lemmasOf(search.run(choices, reach, NO_LIMIT, limit));
  };
}

export const NO_LIMIT = 1 << 28;

function dynamic(id: Tier['id'], rating: number, rules: readonly Rule[]): Tier {
  return { id, rating, isOneDigit: false, isDynamic: true, rules };
}

const STATIC: Tier = { id: 'static', rating: 8, isOneDigit: false, isDynamic: false, rules: [] };

const tiers: Tier[] = [
  { id: 'nishio', rating: 7.5, isOneDigit: true, isDynamic: true, rules: [] },
  STATIC,
  dynamic('dynamic', 8.5, []),
  dynamic('plus', 9, PATTERNS),
  dynamic('nested', 9.5, [...PATTERNS, innerChains]),
  dynamic('nested', 10, [...PATTERNS, innerChains, inner(STATIC)]),
];

/** The tiers in order. They have no end: each from the seventh on leans on the one four below it. */
export function tierAt(index: number): Tier {
  return (tiers[index] ??= dynamic('nested', 10.5, [...PATTERNS, inner(tierAt(index - 4))]));
}
