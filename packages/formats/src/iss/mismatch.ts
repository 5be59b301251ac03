import { boxRegions, type Rule, type Variant } from '@deduce/core/sudoku';

/** What in a variant ISS would take in another sense than we do, or not at all. Neither reading nor writing lets it pass. */
export function mismatchOf({ size, regions, rules }: Variant): string | undefined {
  const has = (...types: Rule['type'][]): boolean => rules.some(({ type }) => types.includes(type));
  if (size !== 9 && has('windoku', 'entropic', 'global-entropy')) return 'windows or entropy on a grid that is not 9x9';
  if (has('disjoint-groups') && String(regions) !== String(boxRegions(size)))
    return 'disjoint groups without the usual boxes';
  const isLoop = (rule: Rule): boolean => rule.type === 'region-sum' && rule.cells[0] === rule.cells.at(-1);
  return rules.some(isLoop) ? 'a region sum line that is a loop' : undefined;
}

/** A dot frees its cells from our non-consecutive rule, but not from `AntiConsecutive`. */
export const DOTTED = 'the non-consecutive rule with dots, unless all dots are given';

export function hasDots(rules: readonly Rule[]): boolean {
  return rules.some(({ type }) => type === 'white-dot' || type === 'black-dot');
}
